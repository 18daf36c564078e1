import { peer } from '../../grader/peers/actions.ts';
import {
  advance,
  anyMomentOf,
  arrange,
  checkpoint,
  clearAlarm,
  crashBroker,
  dropConnection,
  killNode,
  loseDisk,
  loseNextConfirm,
  type ProgramOptions,
  rabbitmqctl,
  raiseAlarm,
  restartBroker,
  run,
  type Step,
  slowDisk,
  start,
  startNode,
  stop,
  stopNode,
  waitUntil,
  waitUntilIdle,
} from '../../grader/story/steps.ts';
import { OVERHEAD } from '../formula/scope.ts';
import { LIMITS } from '../limits.ts';
import { placed } from '../mistake.ts';
import type { StepEntry } from '../schema/steps.ts';
import { readActions } from './actions.ts';
import { checkCommands } from './commands.ts';
import type { Fields, Readers } from './fields.ts';
import { readMoment } from './moments.ts';

type Entry<Kind> = Extract<StepEntry, { do: Kind }>;

const labelled = (f: Fields<{ label?: string }>) => ({ label: f.text('label') });
const timed = (f: Fields<{ label?: string; within?: number | string }>) => ({
  ...labelled(f),
  withinMs: f.duration('within'),
});

// `warren lab` and the check against real RabbitMQ put a story's files on a disk.
const isInAnswer = (path: string) => path.split('/').every((part) => /^\w[\w.-]*$/.test(part));
const isDataFile = (name: string) => /^\w[\w.-]*\.(json|txt|csv|xml|yaml)$/.test(name) && name !== 'package.json';

function programStep(make: typeof run, f: Fields<Omit<Entry<'run'>, 'do'>>): Step {
  const program = f.text('program');
  if (!isInAnswer(program)) throw f.mistake('program', 'must be the name of a file in the answer, such as worker');
  const files = f.value('files') as ProgramOptions['files'];
  const misnamed = Object.keys(files ?? {}).find((name) => !isDataFile(name));
  if (misnamed !== undefined) {
    throw f.mistake(
      'files',
      `cannot have "${misnamed}". Give a name with no folder that ends in .json, .txt, .csv, .xml or .yaml`,
    );
  }
  const waits = f.entries('waits').map((wait) => [wait.duration('timer'), wait.durations('takes')]);
  return make(program, {
    ...timed(f),
    input: f.value('input'),
    args: f.texts('args'),
    files,
    node: f.node('node'),
    as: f.text('as'),
    waits: waits.length > 0 ? Object.fromEntries(waits) : undefined,
  });
}

const peerStep = (make: typeof run, f: Fields<Omit<Entry<'runPeer'>, 'do'>>) =>
  make(peer(f.text('peer'), readActions(f), { node: f.node('node') }), timed(f));

const STEPS: Readers<StepEntry, 'do', Step> = {
  arrange: (f) => arrange(f.text('label'), readActions(f)),
  run: (f) => programStep(run, f),
  start: (f) => programStep(start, f),
  runPeer: (f) => peerStep(run, f),
  startPeer: (f) => peerStep(start, f),
  stop: (f) => stop(f.text('program'), { ...labelled(f), only: f.plain('only') }),
  advance: (f) => advance(f.duration('by'), labelled(f)),
  waitUntilIdle: (f) => waitUntilIdle(timed(f)),
  waitUntil: (f) => waitUntil(f.text('label'), readMoment(f.inner('until')), timed(f)),
  rabbitmqctl(f) {
    const lines = f.text('lines', LIMITS.text).trim();
    // Commands are cut into words, which costs more than copying them.
    f.scope.spend(OVERHEAD * lines.length);
    placed([...f.path, 'lines'], () => checkCommands(lines));
    return rabbitmqctl(lines, labelled(f));
  },
  runCommands(f) {
    const file = f.text('file');
    if (!isInAnswer(file) || !file.includes('.'))
      throw f.mistake('file', 'must be the name of a file in the answer, such as policies.sh');
    return rabbitmqctl({ file }, labelled(f));
  },
  restartBroker: (f) => restartBroker({ ...labelled(f), downForMs: f.duration('downFor') }),
  crashBroker: (f) => crashBroker({ ...labelled(f), downForMs: f.duration('downFor') }),
  stopNode: (f) => stopNode(f.node('node'), labelled(f)),
  killNode: (f) => killNode(f.node('node'), labelled(f)),
  startNode: (f) => startNode(f.node('node'), labelled(f)),
  loseDisk: (f) => loseDisk(f.node('node'), labelled(f)),
  raiseAlarm: (f) => raiseAlarm(f.plain('resource'), { ...labelled(f), node: f.node('node') }),
  clearAlarm: (f) => clearAlarm(f.plain('resource'), { ...labelled(f), node: f.node('node') }),
  dropConnection: (f) => dropConnection(f.text('program'), labelled(f)),
  loseNextConfirm: (f) => loseNextConfirm(labelled(f)),
  slowDisk: (f) => slowDisk(f.duration('write'), labelled(f)),
  checkpoint: (f) => checkpoint(f.plain('name')),
};

function readStep(f: Fields<StepEntry>): Step {
  const step = f.readBy('do', STEPS);
  const moment = (f as Fields<Entry<'advance'>>).inner('anyMoment');
  if (!moment) return step;
  const [usually, after] = [moment.inner('usually'), moment.inner('after')].map((bound) => bound && readMoment(bound));
  return anyMomentOf(step, moment.plain('when'), { usually, after });
}

export function readStory(f: Fields<{ story?: StepEntry[] }>): Step[] {
  const steps = f.repeated('story').map(readStep);
  const starts = steps.filter((step) => 'program' in step && 'entry' in step.program).length;
  if (starts > LIMITS.starts)
    throw f.mistake(
      'story',
      `may start the student’s programs at most ${LIMITS.starts} times, and does so ${starts} times`,
    );
  return steps;
}
