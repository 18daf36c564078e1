// Every instance keeps writing the time to the database. A gap in that is an outage, of the servers or of the database.
import { database } from '../../db/database.ts';
import { log } from '../../hosts/node/log.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import type { Transaction } from '../transaction.ts';
import { prepareOutage } from './lost-time.ts';

const BEAT_MS = 2000;
const OUTAGE_AFTER_MS = 8000;
const key = 'heartbeat';

/** Says that the site is up at `now`, and records the outage that this ends, if any. Of several callers, one does. */
export async function heartbeat(now = new Date()): Promise<void> {
  const db = await database();
  const value = String(now.getTime());
  const last = await db.setting.findUnique({ where: { key } });
  if (!last) return void (await db.setting.upsert({ where: { key }, create: { key, value }, update: { key } }));
  const from = new Date(Number(last.value));
  if (now <= from) return;
  const advance = (tx: Transaction) => tx.setting.updateMany({ where: last, data: { value } });
  if (now.getTime() - from.getTime() <= OUTAGE_AFTER_MS) return void (await advance(db));
  const record = await prepareOutage({ from, to: now });
  const isRecorded = await db.$transaction(async (tx) => {
    const { count } = await advance(tx);
    if (count === 1) await record(tx);
    return count === 1;
  });
  // What got in first may be a beat from before the outage, which waited through it.
  if (!isRecorded) await heartbeat(now);
}

/** `lastAt` is unset in a process that serves nobody. */
const own = () => processWide('heartbeat', (): { lastAt?: number; beating?: Promise<void> } => ({}));

function beat(): Promise<void> {
  const state = own();
  state.beating ??= database()
    .then(async (db) => {
      // A beat may wait for a connection through part of an outage, which ends only when the database answers.
      await db.setting.count({ where: { key } });
      const now = new Date();
      await heartbeat(now);
      state.lastAt = now.getTime();
    })
    .finally(() => {
      state.beating = undefined;
    });
  return state.beating;
}

/** Resolves at once, unless an outage has just ended and has yet to be recorded. */
export async function outagesRecorded(): Promise<void> {
  while (Date.now() - (own().lastAt ?? Infinity) > OUTAGE_AFTER_MS) await beat();
}

/** Resolves, after the first beat, to the function that stops it. */
export async function startHeartbeat(): Promise<() => Promise<void>> {
  const complain = (error: unknown) => log('warn', 'heartbeat', { error });
  await beat();
  const timer = setInterval(() => own().beating ?? beat().catch(complain), BEAT_MS).unref();
  return async () => {
    clearInterval(timer);
    await own().beating?.catch(complain);
    own().lastAt = undefined;
  };
}
