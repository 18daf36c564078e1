// The option `--encoding`, for every command that reads a user's text.

import { isEncoding, WrongEncoding } from '../hosts/text/decode.ts';
import { encodingChoices } from '../hosts/text/encoding-choices.ts';
import { Refusal } from '../words/refusal.ts';

const MAX_SHOWN = 6;

export const ENCODING_HELP =
  '--encoding NAME   for a file that is not UTF-8 and has no byte-order mark, such as windows-1250';

/** Runs `read`, and if it meets a file in an unknown encoding, fails with the file's own words in the likely ones. */
export async function withEncoding<Value>(typed: string | undefined, read: (encoding?: string) => Promise<Value>) {
  if (typed !== undefined && !isEncoding(typed)) {
    throw new Refusal(`--encoding takes a name such as windows-1252, shift_jis or utf-16le, not "${typed}"`);
  }
  try {
    return await read(typed);
  } catch (error) {
    const choices = error instanceof WrongEncoding ? encodingChoices(error.bytes).slice(0, MAX_SHOWN) : [];
    if (choices.length === 0) throw error;
    const rows = choices.map(
      ({ encoding, sample }) => `  --encoding ${encoding.padEnd(14)}${sample.replace(/\p{Cc}/gu, ' ')}`,
    );
    const advice = 'Or add --encoding NAME, with the one that spells these right:';
    throw new Refusal([`${(error as Error).message} ${advice}`, ...rows].join('\n'));
  }
}
