import { crc32 } from 'node:zlib';
import { Unzip, UnzipInflate } from 'fflate';

/** Deflate can grow a thousandfold, so the archive goes in by small pieces, with the limit checked between them. */
const PIECE_BYTES = 4096;
/** What each file counts for beside its content, since opening even an empty one takes time. */
const ENTRY_BYTES = 1000;

const DIRECTORY_ENTRY = { signature: 'PK\x01\x02', checksumAt: 16 };
const DIRECTORY_END = 'PK\x05\x06';

export const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** fflate checks no checksum, so a changed byte could otherwise become another id or answer. */
function checksumsIn(zip: Buffer): Set<number> {
  const { signature, checksumAt } = DIRECTORY_ENTRY;
  const checksums = new Set<number>();
  for (let at = zip.indexOf(signature); at >= 0; at = zip.indexOf(signature, at + 1)) {
    if (at + checksumAt + 4 <= zip.length) checksums.add(zip.readUInt32LE(at + checksumAt));
  }
  return checksums;
}

/** The wanted files of an archive, in memory. It counts what really comes out, since declared sizes may be false. */
export function unzipWithin(
  bytes: Uint8Array,
  isWanted: (name: string) => boolean,
  maxBytes: number,
): Map<string, Buffer> | 'too large' | 'damaged' {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!zip.includes(DIRECTORY_END)) return 'damaged';
  const checksums = checksumsIn(zip);
  const files = new Map<string, Buffer>();
  let [size, unfinished] = [0, 0];
  const archive = new Unzip((entry) => {
    if (!isWanted(entry.name)) return;
    const pieces: Uint8Array[] = [];
    size += ENTRY_BYTES;
    unfinished++;
    entry.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
      if (!isLast) return;
      files.set(entry.name, Buffer.concat(pieces));
      unfinished--;
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    try {
      archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    } catch {
      return 'damaged';
    }
    if (size > maxBytes) return 'too large';
  }
  return unfinished === 0 && [...files.values()].every((file) => checksums.has(crc32(file))) ? files : 'damaged';
}
