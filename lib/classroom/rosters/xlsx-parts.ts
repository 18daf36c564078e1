// An xlsx file is a zip archive of XML parts.
import { Parser } from 'htmlparser2';
import { unzipWithin } from '../../hosts/node/unzip.ts';
import { Refusal } from '../../words/refusal.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';

const MAX_DEPTH = 40;

export const damaged = () => new Refusal(400, 'The workbook is damaged. Save it again as xlsx or CSV.');
export const tooLarge = () =>
  new Refusal(413, `A workbook can unpack to at most ${MAX_UNPACKED_BYTES / 1e6} MB. Save it as CSV.`);

export function unpack(bytes: Uint8Array): (path: string) => string {
  const files = unzipWithin(bytes, (name) => /\.(xml|rels)$/i.test(name), MAX_UNPACKED_BYTES);
  if (files === 'damaged') throw damaged();
  if (files === 'too large') throw tooLarge();
  const parts = new Map([...files].map(([name, part]) => [name.toLowerCase(), part]));
  return (path) => parts.get(path.toLowerCase())?.toString() ?? '';
}

type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(tag: string, attributes: Attributes, parent?: string): void;
  text?(text: string, tag?: string, parent?: string): void;
  close?(tag: string): void;
}

/** Tags come without their namespace prefix, which some writers add. */
export function walk(xml: string, visitor: Visitor): void {
  const path: string[] = [];
  new Parser(
    {
      onopentag(name, attributes) {
        const tag = name.slice(name.indexOf(':') + 1);
        visitor.open?.(tag, attributes, path.at(-1));
        if (path.push(tag) > MAX_DEPTH) throw damaged();
      },
      ontext: (text) => visitor.text?.(text, path.at(-1), path.at(-2)),
      onclosetag() {
        const tag = path.pop() ?? '';
        visitor.close?.(tag);
      },
    },
    { xmlMode: true },
  ).end(xml);
}

export function elements(xml: string, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, {
    open: (tag, attributes, parent) => tag === wanted && (within ?? parent) === parent && found.push(attributes),
  });
  return found;
}
