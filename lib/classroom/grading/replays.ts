// A Python submission is the traffic of a run under a seed that the server issued. Its source is kept, and never run.
import { createHmac, randomInt } from 'node:crypto';
import { readTranscript } from '../../sandbox/traffic/transcript.ts';
import { auth } from '../accounts/auth.ts';
import type { Replay } from '../records.ts';
import { Refusal } from '../refusal.ts';

interface Holder {
  /** Null for a guest, whose pass goes to the account that they make. */
  userId: string | null;
  course: string;
  lab: string;
}

async function ticketFor({ userId, course, lab }: Holder, seed: number): Promise<string> {
  const { secret } = (await auth()).options;
  return createHmac('sha256', secret)
    .update(JSON.stringify(['seed', userId, course, lab, seed]))
    .digest('base64url');
}

export async function issueSeed(holder: Holder) {
  const seed = randomInt(2 ** 31 - 1);
  return { seed, ticket: await ticketFor(holder, seed) };
}

/** The seed of a transcript that is whole, within the limit, and made under a seed issued for this person and lab. */
export async function seedOfReplay(holder: Holder, replay: Replay | undefined): Promise<number> {
  if (!replay) throw new Refusal(400, 'Python is checked from the traffic of a run, and none was sent.');
  const transcript = readTranscript(replay.transcript);
  if (typeof transcript === 'string') throw new Refusal(400, transcript);
  const { seed } = transcript;
  const tickets = [await ticketFor(holder, seed), await ticketFor({ ...holder, userId: null }, seed)];
  if (tickets.includes(replay.ticket)) return seed;
  throw new Refusal(
    400,
    'The run was not made under a seed that the server issued to you for this lab. Reload the page, and run it again.',
  );
}
