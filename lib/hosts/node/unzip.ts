import { Unzip, UnzipInflate } from 'fflate';

/** Deflate can grow a thousandfold, so the archive goes in by small pieces, with the limit checked between them. */
const PIECE_BYTES = 4096;

export const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** The wanted files of an archive, in memory. It counts what really comes out, since declared sizes may be false. */
export function unzipWithin(
  zip: Uint8Array,
  isWanted: (name: string) => boolean,
  maxBytes: number,
): Map<string, Buffer> | 'too large' | 'damaged' {
  const files = new Map<string, Uint8Array[]>();
  let [size, unfinished] = [0, 0];
  const archive = new Unzip((entry) => {
    if (!isWanted(entry.name)) return;
    const pieces: Uint8Array[] = [];
    files.set(entry.name, pieces);
    unfinished++;
    entry.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
      if (isLast) unfinished--;
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE_BYTES) {
    try {
      archive.push(zip.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= zip.length);
    } catch {
      return 'damaged';
    }
    if (size > maxBytes) return 'too large';
  }
  return unfinished > 0 ? 'damaged' : new Map([...files].map(([name, pieces]) => [name, Buffer.concat(pieces)]));
}
