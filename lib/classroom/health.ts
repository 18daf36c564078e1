import { setTimeout as sleep } from 'node:timers/promises';
import { checkWriting } from '../db/write-check.ts';
import { run } from '../grader/story/steps.ts';
import { explainFailure } from '../hosts/node/failures.ts';
import { log } from '../hosts/node/log.ts';
import { processWide } from '../hosts/node/process-wide.ts';
import { graderPool } from '../hosts/pool/grader-pool.ts';

const DATABASE_WITHIN_MS = 10_000;
const WRITE_EVERY_MS = 1000;
const WAIT_FOR_PROBE_MS = 1000;
const PROBE_EVERY_MS = 30_000;
/** The pool is given a few runs at a time, each with a limit, so no queue for it is ever this long. */
const STUCK_AFTER_MS = 300_000;

const PROBE = { files: { 'probe.js': "require('amqplib');" }, steps: [run('probe.js')], seed: 1 };

type State = 'ok' | 'busy' | 'failing';

interface Probe {
  startedAt: number;
  outcome: Promise<State>;
  isOver: boolean;
}

interface Storage {
  database: State;
  /** Why it is failing, in words for any visitor. */
  reason?: string;
}

const after = <Value>(ms: number, value: Value) => sleep(ms, value, { ref: false });

function failing(part: string, error: unknown): State {
  log('error', 'health', { part, error });
  return 'failing';
}

/** However often this is asked, there is one write at a time, and a pause after it. */
function databaseState(): Promise<Storage> {
  const shared = processWide('healthWrite', (): { state?: Promise<Storage>; freshUntil?: number } => ({}));
  if (shared.state && performance.now() < (shared.freshUntil ?? 0)) return shared.state;
  const written = checkWriting()
    .then(
      (): Storage => ({ database: 'ok' }),
      (error): Storage => ({ database: failing('database', error), reason: explainFailure(error) }),
    )
    .finally(() => {
      shared.freshUntil = performance.now() + WRITE_EVERY_MS;
    });
  const silent = after<Storage>(DATABASE_WITHIN_MS, { database: 'failing', reason: 'The database does not answer.' });
  shared.freshUntil = Infinity;
  shared.state = Promise.race([written, silent]);
  return shared.state;
}

function startProbe(): Probe {
  const outcome = graderPool()
    .runPrograms(PROBE)
    .then(
      (): State => 'ok',
      (error) => failing('graders', error),
    )
    .finally(() => {
      probe.isOver = true;
    });
  const probe = { startedAt: Date.now(), outcome, isOver: false };
  return probe;
}

/** A tiny program waits its turn in the real pool. However often this is asked, there is one at a time, and seldom. */
function gradersState(): Promise<State> {
  const shared = processWide('healthProbe', (): { probe?: Probe } => ({}));
  const age = ({ startedAt }: Probe) => Date.now() - startedAt;
  if (!shared.probe || (shared.probe.isOver && age(shared.probe) > PROBE_EVERY_MS)) shared.probe = startProbe();
  const whileWaiting = age(shared.probe) > STUCK_AFTER_MS ? 'failing' : 'busy';
  return Promise.race([shared.probe.outcome, after<State>(WAIT_FOR_PROBE_MS, whileWaiting)]);
}

export async function checkHealth(): Promise<Storage & { status: 'ok' | 'failing'; graders: State }> {
  const [storage, graders] = await Promise.all([databaseState(), gradersState()]);
  return { status: [storage.database, graders].includes('failing') ? 'failing' : 'ok', ...storage, graders };
}
