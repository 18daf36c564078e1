import { decodeText } from '../../broker/text.ts';
import type { MessageRecord } from '../history/records.ts';

export const MAX_PREVIEW_CHARACTERS = 80;

export const preview = (message: MessageRecord) => previewBody(message.info.body);

/** The start of a body, on one line and in backticks. */
export function previewBody(body: Uint8Array): string {
  const text = decodeText(body.subarray(0, 4 * MAX_PREVIEW_CHARACTERS)).replace(/[`\s]+/g, ' ');
  return text === ''
    ? 'an empty body'
    : `\`${text.slice(0, MAX_PREVIEW_CHARACTERS)}${text.length > MAX_PREVIEW_CHARACTERS ? '…' : ''}\``;
}
