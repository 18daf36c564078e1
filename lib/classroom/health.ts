import { setTimeout as sleep } from 'node:timers/promises';
import { database } from '../db/database.ts';
import { run } from '../grader/story/steps.ts';
import { log } from '../hosts/node/log.ts';
import { processWide } from '../hosts/node/process-wide.ts';
import { graderPool } from '../hosts/pool/grader-pool.ts';

const DATABASE_WITHIN_MS = 10_000;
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

const after = (ms: number, state: State) => sleep(ms, state, { ref: false });

const outcomeOf = (part: string, check: Promise<unknown>): Promise<State> =>
  check.then(
    () => 'ok',
    (error) => {
      log('error', 'health', { part, error });
      return 'failing';
    },
  );

function databaseState(): Promise<State> {
  const query = database().then((db) => db.setting.count());
  return Promise.race([outcomeOf('database', query), after(DATABASE_WITHIN_MS, 'failing')]);
}

function startProbe(): Probe {
  const outcome = outcomeOf('graders', graderPool().runPrograms(PROBE)).finally(() => {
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
  return Promise.race([shared.probe.outcome, after(WAIT_FOR_PROBE_MS, whileWaiting)]);
}

export async function checkHealth(): Promise<{ status: 'ok' | 'failing'; database: State; graders: State }> {
  const [database, graders] = await Promise.all([databaseState(), gradersState()]);
  return { status: [database, graders].includes('failing') ? 'failing' : 'ok', database, graders };
}
