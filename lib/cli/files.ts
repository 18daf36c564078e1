import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../words/refusal.ts';
import { userPath } from './command.ts';

const CAUSES: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder, not a file' };

/** A file that the user named. It stops one byte past the limit, which is enough for its reader to refuse it. */
export function readUpTo(path: string, maxBytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(userPath(path), { end: maxBytes })).catch(({ code }) => {
    throw new Refusal(`cannot read ${path}: ${CAUSES[code] ?? code}`);
  });
}

/** Somewhere to bundle labs to, which is removed when the command ends. */
export function scratchFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), 'warren-lab-'));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
