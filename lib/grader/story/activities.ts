import { isAlive, isRunOf } from '../history/records.ts';
import type { World } from '../world/world.ts';
import type { Cast } from './cast.ts';
import type { Step } from './steps.ts';

/** A stretch of a step: the world runs until `isDone` or for `withinMs`, whichever is first. */
export interface Wait {
  withinMs: number;
  isDone?: () => boolean;
}

export type Activity = Generator<Wait, void>;

/** Long enough for a closed socket or an election to be noticed. */
const SETTLE_WITHIN_MS = 1_000;
/** With nothing else to do, a TTL is still waited for if it ends this soon. */
const EXPIRY_HORIZON_MS = 6 * 3_600_000;

const settle = (world: World): Wait => ({ withinMs: SETTLE_WITHIN_MS, isDone: () => world.isIdle });

function hasNothingLeft(world: World): boolean {
  const expiryAt = world.isIdle ? world.broker.nextTimerAt('expiry') : world.now;
  return expiryAt === null || expiryAt - world.now > EXPIRY_HORIZON_MS;
}

function* stopPrograms(programs: World['programs']): Activity {
  for (const program of programs) program.stop();
  yield { withinMs: SETTLE_WITHIN_MS, isDone: () => programs.every((program) => program.isGone) };
}

function* outage(world: World, isCrash: boolean, downForMs: number): Activity {
  world.broker.stopAll({ killed: isCrash });
  yield { withinMs: downForMs };
  world.broker.startAll();
  yield settle(world);
}

function dropConnections(world: World, name: string): void {
  const { history } = world.recorder;
  for (const connection of [...history.connections.values()]) {
    if (isRunOf(name, connection.actor) && isAlive(connection, history.events.length))
      world.broker.dropConnection(connection.id);
  }
}

const NODE_FAULTS = {
  'stop-node': 'stopNode',
  'kill-node': 'killNode',
  'start-node': 'startNode',
  'lose-disk': 'loseDisk',
} as const;

/** What a step does to the world, and what it then waits for. */
export function* activityOf(step: Step, world: World, cast: Cast): Activity {
  switch (step.kind) {
    case 'arrange':
    case 'run':
    case 'start':
    case 'rabbitmqctl': {
      const isScript = step.kind === 'rabbitmqctl';
      const program = world.start(cast(step), isScript ? 'rabbitmqctl' : step.name);
      if (!isScript) program.waits = step.waits;
      yield { withinMs: isScript ? 120_000 : step.withinMs, isDone: () => program.isGone || world.isIdle };
      if (step.kind !== 'start') yield* stopPrograms([program]);
      return;
    }
    case 'stop':
      return yield* stopPrograms(
        world.programsNamed(step.name).filter(({ run }) => !step.only || run.name === step.name),
      );
    case 'advance':
      yield { withinMs: step.durationMs };
      return;
    case 'wait': {
      const { until, withinMs } = step;
      if (typeof until === 'function') yield { withinMs, isDone: () => until(world.recorder.history) };
      else yield { withinMs, isDone: () => (until === 'idle' ? world.isIdle : hasNothingLeft(world)) };
      return;
    }
    case 'restart':
    case 'crash':
      return yield* outage(world, step.kind === 'crash', step.downForMs);
    case 'drop-connection':
      dropConnections(world, step.name);
      break;
    case 'raise-alarm':
      world.broker.raiseAlarm(step.node, step.resource);
      break;
    case 'clear-alarm':
      world.broker.clearAlarm(step.node, step.resource);
      break;
    case 'lose-confirm':
      return world.broker.loseNextConfirm();
    case 'slow-disk':
      return world.broker.slowDisk(step.writeMs);
    case 'checkpoint':
      return world.recorder.markCheckpoint(step.name);
    default:
      world.broker[NODE_FAULTS[step.kind]](step.node);
  }
  yield settle(world);
}
