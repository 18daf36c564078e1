import { decodeText } from '../../broker/text.ts';
import type { MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { itemKey } from '../peers/items.ts';
import { keyOf } from './comparison.ts';
import { MAX_PREVIEW_CHARACTERS, previewBody } from './preview.ts';

/** How much of two long bodies is shown before the place where they differ. */
const CONTEXT_BYTES = 30;

function sharedStart(body: Uint8Array, { info }: MessageRecord): number {
  const differsAt = body.findIndex((byte, index) => byte !== info.body[index]);
  return differsAt < 0 ? body.length : differsAt;
}

/** Alike up to the first number, which tells one item from the next, and different there. */
export function isAnotherItem(body: Uint8Array, { info }: MessageRecord): boolean {
  const [wanted, sent] = [body, info.body].map((each) => /^(\D+)(\d+)/.exec(decodeText(each.subarray(0, 100))));
  return Boolean(wanted && sent && wanted[1] === sent[1] && wanted[2] !== sent[2]);
}

/** Those with none of these bodies. Where right ones show the way, what went elsewhere is other work. */
export function strangersAmong(sent: MessageRecord[], items: readonly Item[]): MessageRecord[] {
  const keys = new Set(items.map(itemKey));
  const routeOf = ({ info }: MessageRecord) => JSON.stringify([info.exchange, info.routingKey]);
  const routes = new Set(sent.filter((message) => keys.has(keyOf(message))).map(routeOf));
  return sent.filter((message) => !keys.has(keyOf(message)) && (routes.size === 0 || routes.has(routeOf(message))));
}

/** The message whose body starts most like this one, which is the likeliest attempt at it. */
export const likest = (body: Uint8Array, messages: MessageRecord[]): MessageRecord | undefined =>
  messages.toSorted((a, b) => sharedStart(body, b) - sharedStart(body, a))[0];

/** Sets the two side by side, so that the difference shows. */
export function describeWrongBody(wanted: Uint8Array, sent: MessageRecord): string {
  const shared = sharedStart(wanted, sent);
  const from = shared < MAX_PREVIEW_CHARACTERS - CONTEXT_BYTES ? 0 : shared - CONTEXT_BYTES;
  const isLong = Math.max(wanted.length, sent.info.body.length) > MAX_PREVIEW_CHARACTERS;
  const shown = (body: Uint8Array) =>
    isLong && from > 0 ? `\`…${previewBody(body.subarray(from)).slice(1)}` : previewBody(body);
  const ink = (body: Uint8Array) => decodeText(body).replace(/\s/g, '');
  const note = ink(wanted) === ink(sent.info.body) ? ' They differ only in spaces or line breaks.' : '';
  return `A different body was published: ${shown(sent.info.body)}. Nothing had the body ${shown(wanted)}.${note}`;
}
