import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { statOf, withLineEndsOf } from '../../content/files.ts';
import { Refusal } from '../../words/refusal.ts';

/** Publishing holds the lock for milliseconds, so one this old was left by a crash. */
const ABANDONED_MS = 30_000;

export interface Write {
  file: string;
  /** Null removes the file. */
  content: string | Buffer | null;
}

/** Several servers may share the folder. `work` is synchronous, so within one server nothing can come between. */
export function whileLocked(courseDir: string, work: () => void): void {
  const lock = join(courseDir, '.publishing');
  if (Date.now() - (statOf(lock)?.mtimeMs ?? Date.now()) > ABANDONED_MS) rmSync(lock, { force: true });
  try {
    writeFileSync(lock, '', { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new Refusal(409, 'Someone else is publishing to this course. Try again in a moment.');
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Writes everything beside its place before moving anything into it: no reader sees half a file, and a full disk changes nothing. */
export function writeFiles(writes: Write[]): void {
  const moves = writes.map((write) => ({
    ...write,
    beside: join(dirname(write.file), `.${basename(write.file)}.${randomUUID()}`),
  }));
  try {
    for (const { file, content, beside } of moves) {
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) continue;
      writeFileSync(beside, typeof content === 'string' ? withLineEndsOf(file, content) : content, { flush: true });
    }
    for (const { file, content, beside } of moves) {
      if (content === null) rmSync(file, { force: true });
      else renameSync(beside, file);
    }
  } finally {
    for (const { beside } of moves) rmSync(beside, { force: true });
  }
}
