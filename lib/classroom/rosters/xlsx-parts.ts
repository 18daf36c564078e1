// An xlsx file is a zip archive of XML parts.
import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'htmlparser2';
import { Refusal } from '../refusal.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';

/** Small, since each can unpack to a thousand times its size before the limit is looked at. */
const STEP_BYTES = 8192;
const MAX_DEPTH = 40;

export const damaged = () => new Refusal(400, 'The workbook is damaged. Save it again as xlsx or CSV.');

/** Counts what really comes out, since the sizes that an archive declares may be false. */
export function unpack(bytes: Uint8Array): (path: string) => string {
  const parts = new Map<string, Uint8Array[]>();
  let [size, unfinished] = [0, 0];
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name.toLowerCase(), chunks);
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) {
        throw new Refusal(413, `A workbook can unpack to at most ${MAX_UNPACKED_BYTES / 1e6} MB. Save it as CSV.`);
      }
      chunks.push(chunk);
      if (isLast) unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
  if (unfinished > 0) throw damaged();
  return (path) => Buffer.concat(parts.get(path.toLowerCase()) ?? []).toString();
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
