import type { Resource } from '../../broker/events.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { exactDuration } from '../duration.ts';
import type { History } from '../history/history.ts';
import { type Action, type Peer, peer } from '../peers/actions.ts';
import type { AnyMoment } from './interruption.ts';

interface Labelled {
  /** What the student reads in the list of steps. Each step has a plain default. */
  label?: string;
}

export interface ProgramOptions extends Labelled {
  /** Its name in the log and in goals, to tell two starts of one program apart. */
  as?: string;
  /** Put beside the program as `input.json`. */
  input?: unknown;
  /** More files to put beside it. Anything but text is written as JSON. */
  files?: Record<string, unknown>;
  args?: string[];
  env?: Record<string, string>;
  /** The node that `AMQP_URL` points at. */
  node?: number;
  /** Waits that stand for something outside: each timer of exactly so many milliseconds takes as long as given here. */
  waits?: Record<number, number | number[]>;
  /** The step's deadline in virtual time. */
  withinMs?: number;
}

export interface StudentProgram {
  /** The entry file, with or without its ending. */
  entry: string;
  files: SourceFiles;
  args: string[];
  env: Record<string, string>;
  node: number;
}

export type Step = { label: string; anyMoment?: AnyMoment } & (
  | {
      kind: 'arrange' | 'run' | 'start';
      name: string;
      program: StudentProgram | Peer;
      withinMs: number;
      waits?: Record<number, number | number[]>;
    }
  | { kind: 'stop'; name: string; only: boolean }
  | { kind: 'advance'; durationMs: number }
  | { kind: 'wait'; until: ((history: History) => boolean) | 'idle' | 'nothing-left'; withinMs: number }
  | { kind: 'restart' | 'crash'; downForMs: number }
  | { kind: 'stop-node' | 'kill-node' | 'start-node' | 'lose-disk'; node: number }
  | { kind: 'raise-alarm' | 'clear-alarm'; resource: Resource; node: number }
  | { kind: 'drop-connection'; name: string }
  | { kind: 'lose-confirm' }
  | { kind: 'slow-disk'; writeMs: number }
  | { kind: 'rabbitmqctl'; script: { lines: string } | { file: string } }
  | { kind: 'checkpoint'; name: string }
);

const RUN_WITHIN_MS = 60_000;
const START_WITHIN_MS = 1_000;
const DOWN_FOR_MS = 2_000;

const asText = (value: unknown) => (typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`);

function programStep(kind: 'run' | 'start', who: string | Peer, options: ProgramOptions, withinMs: number): Step {
  const name = options.as ?? (typeof who === 'string' ? who : who.name);
  const label = options.label ?? `${kind === 'run' ? 'Run' : 'Start'} \`${name}\``;
  const step = { kind, name, label, withinMs: options.withinMs ?? withinMs };
  if (typeof who !== 'string') return { ...step, program: who };
  const { input, args = [], env = {}, node = 1 } = options;
  const files = Object.fromEntries(Object.entries(options.files ?? {}).map(([file, value]) => [file, asText(value)]));
  if (input !== undefined) files['input.json'] = `${JSON.stringify(input, null, 2)}\n`;
  return { ...step, ...(options.waits && { waits: options.waits }), program: { entry: who, files, args, env, node } };
}

/** Sets the broker up, as a client called `setup`. */
export const arrange = (label: string, actions: Action[]): Step => ({
  kind: 'arrange',
  name: 'setup',
  label,
  program: peer('setup', actions),
  withinMs: RUN_WITHIN_MS,
});

/** Runs a program until it exits, has nothing left to do, or has had a minute; then stops it. */
export const run = (program: string | Peer, options: ProgramOptions = {}) =>
  programStep('run', program, options, RUN_WITHIN_MS);

/** Starts a program and leaves it running. The story goes on once it is idle, or has had a second. */
export const start = (program: string | Peer, options: ProgramOptions = {}) =>
  programStep('start', program, options, START_WITHIN_MS);

/** Ends a program as if its process were killed. `only` spares its later starts, such as `worker#2`. */
export const stop = (name: string, { label = `Stop \`${name}\``, only = false } = {}): Step => ({
  kind: 'stop',
  name,
  only,
  label,
});

export const advance = (
  durationMs: number,
  { label = `Let ${exactDuration(durationMs)} pass` }: Labelled = {},
): Step => ({
  kind: 'advance',
  durationMs,
  label,
});

/** Goes on when the condition holds or time is up, whichever is first. */
export const waitUntil = (
  label: string,
  until: (history: History) => boolean,
  { withinMs = RUN_WITHIN_MS } = {},
): Step => ({
  kind: 'wait',
  until,
  withinMs,
  label,
});

export const waitUntilIdle = ({ label = 'Wait until the work is done', withinMs = RUN_WITHIN_MS } = {}): Step => ({
  kind: 'wait',
  until: 'idle',
  withinMs,
  label,
});

/** Stops every node cleanly, and starts them again. */
export const restartBroker = ({ label = 'Restart the broker', downForMs = DOWN_FOR_MS } = {}): Step => ({
  kind: 'restart',
  downForMs,
  label,
});

/** Kills every node, and starts them again. What was not yet written is lost. */
export const crashBroker = ({ label = 'Crash the broker', downForMs = DOWN_FOR_MS } = {}): Step => ({
  kind: 'crash',
  downForMs,
  label,
});

export const stopNode = (node: number, { label = `Stop node ${node}` } = {}): Step => ({
  kind: 'stop-node',
  node,
  label,
});
export const killNode = (node: number, { label = `Kill node ${node}` } = {}): Step => ({
  kind: 'kill-node',
  node,
  label,
});
export const startNode = (node: number, { label = `Start node ${node}` } = {}): Step => ({
  kind: 'start-node',
  node,
  label,
});
export const loseDisk = (node: number, { label = `Node ${node} loses its disk` } = {}): Step => ({
  kind: 'lose-disk',
  node,
  label,
});

const onNode = (node: number | undefined) => (node === undefined ? '' : ` on node ${node}`);

/** Something else uses up a node's memory or disk, which blocks every connection that publishes. */
export const raiseAlarm = (resource: Resource, { node, label }: Labelled & { node?: number } = {}): Step => ({
  kind: 'raise-alarm',
  resource,
  node: node ?? 1,
  label: label ?? `Raise the ${resource} alarm${onNode(node)}`,
});

/** Undoes `raiseAlarm`. An alarm that a backlog accounts for stays. */
export const clearAlarm = (resource: Resource, { node, label }: Labelled & { node?: number } = {}): Step => ({
  kind: 'clear-alarm',
  resource,
  node: node ?? 1,
  label: label ?? `Clear the ${resource} alarm${onNode(node)}`,
});

export const ALARM_STEPS = { 'raise-alarm': raiseAlarm, 'clear-alarm': clearAlarm };

export const dropConnection = (name: string, { label = `Cut the connection of \`${name}\`` } = {}): Step => ({
  kind: 'drop-connection',
  name,
  label,
});

export const loseNextConfirm = ({ label = 'Lose the next confirm on its way' } = {}): Step => ({
  kind: 'lose-confirm',
  label,
});

/** Confirms come this late from now on, which tells a program that waits for them from one that only sleeps. */
export const slowDisk = (writeMs: number, { label = 'The disk becomes slow' } = {}): Step => ({
  kind: 'slow-disk',
  writeMs,
  label,
});

/** Plays the lab's own lines, or those in a file of the student's answer. */
export function rabbitmqctl(script: string | { file: string }, { label }: Labelled = {}): Step {
  if (typeof script === 'string')
    return { kind: 'rabbitmqctl', script: { lines: script }, label: label ?? `Run \`${script}\`` };
  return { kind: 'rabbitmqctl', script, label: label ?? `Run the commands in \`${script.file}\`` };
}

/** The step may be cut short at any moment, so that the next one falls inside it. `name` says what then happens. */
export const anyMomentOf = (step: Step, name: string, bounds: Omit<AnyMoment, 'name'> = {}): Step => ({
  ...step,
  anyMoment: { name, ...bounds },
});

/** Names this moment, for a goal's `at`. The student does not see it as a step. */
export const checkpoint = (name: string): Step => ({ kind: 'checkpoint', name, label: name });
