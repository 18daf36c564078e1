// Two commands started at once must not build into the same folder. Nothing is installed yet, so no library can help.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The holder keeps touching the file, so one that is this old was left by a killed command. */
const ABANDONED_MS = 15_000;

function take(file) {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (Date.now() - touched > ABANDONED_MS) rmSync(file, { force: true });
    return false;
  }
}

export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true });
  while (!take(file)) await sleep(200);
  const touching = setInterval(() => writeFileSync(file, ''), ABANDONED_MS / 10);
  try {
    await work();
  } finally {
    clearInterval(touching);
    rmSync(file, { force: true });
  }
}
