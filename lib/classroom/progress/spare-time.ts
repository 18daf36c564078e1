// Reports and comments can wait longer than a page can, so they are served only in the thread's spare time.
import { setTimeout as sleep } from 'node:timers/promises';
import { giveWay } from '../../hosts/node/give-way.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { Refusal } from '../../words/refusal.ts';

export const MOST_WAITING = 100;
export const MOST_WAITING_EACH = 10;

/** A turn that takes this long shows that the server is busy, and the next one is put off. */
const BUSY_MS = 90;
const PAUSE_MS = 250;

/** One at a time joins the line that pages wait in. Past a limit the rest are refused, and browsers try again later. */
export async function inSpareTime(userId: string): Promise<void> {
  const line = processWide('spareTime', () => ({ waiting: [] as string[], last: Promise.resolve() }));
  const { waiting } = line;
  if (waiting.length >= MOST_WAITING || waiting.filter((id) => id === userId).length >= MOST_WAITING_EACH) {
    throw new Refusal(429, 'The server is busy. Try again in a moment.');
  }
  waiting.push(userId);
  const turn = line.last.then(async () => {
    const since = performance.now();
    await giveWay();
    return performance.now() - since >= BUSY_MS;
  });
  line.last = turn.then((isBusy) => (isBusy ? sleep(PAUSE_MS) : undefined));
  await turn;
  waiting.shift();
}
