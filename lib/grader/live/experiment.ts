import { z } from 'zod';
import type { Release } from '../../broker/events.ts';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import { type BrokerSetting, brokerSettingIn } from '../../broker/setting.ts';
import { brokerSettingShape } from '../../broker/setting-schema.ts';
import { actionSchema, type LiveAction } from './actions.ts';

/** Each has a sandbox of its own in memory. */
export const MOST_RUNNING = 12;
export const MOST_ACTIONS = 1000;
/** A transcript of Python's traffic holds no more. */
const MOST_STARTS = 200;
const MOST_CHARACTERS = 500_000;
const MOST_PUBLISHED_CHARACTERS = 50_000_000;
export const LATEST_MS = 365 * 86_400_000;

/** An action is done at `at`, in virtual milliseconds, or as soon after that as the one before it is over. */
export interface TimedAction {
  at: number;
  action: LiveAction;
}

export interface LiveSetting extends BrokerSetting {
  nodes: 1 | 3;
  release: Release;
  seed: number;
}

/** All that was done to a live broker. Its event log follows from this alone. */
export interface Experiment extends LiveSetting {
  actions: TimedAction[];
  /** How far the clock has run. */
  clockMs: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const filesOf = (action: LiveAction) => ('files' in action ? action.files : {});

/** Every version of every file that the actions carry, once each. */
export const sourcesOf = (actions: TimedAction[]) => [
  ...new Set(actions.flatMap(({ action }) => Object.values(filesOf(action)))),
];

/** The limit that these actions go past, if any. */
export function limitPassedBy(timed: TimedAction[]): string | undefined {
  const actions = timed.map(({ action }) => action);
  const typed = actions.map((action) => JSON.stringify({ ...action, files: Object.keys(filesOf(action)) }));
  const published = actions.map((action) =>
    action.kind === 'publish' ? action.copies * JSON.stringify(action).length : 0,
  );
  const limits = [
    [actions.length, MOST_ACTIONS, 'actions'],
    [actions.filter(({ kind }) => kind === 'start').length, MOST_STARTS, 'starts of a program'],
    [sum([...typed, ...sourcesOf(timed)].map(({ length }) => length)), MOST_CHARACTERS, 'characters of code and text'],
    [sum(published), MOST_PUBLISHED_CHARACTERS, 'characters published by hand'],
  ] as const;
  const passed = limits.find(([used, most]) => used > most);
  return passed && `An experiment holds at most ${passed[1].toLocaleString('en-US')} ${passed[2]}.`;
}

const time = z.int().min(0).max(LATEST_MS);
const isOnNodes = (nodes: number, action: LiveAction) => !('node' in action) || action.node <= nodes;

export const experimentSchema: z.ZodType<Experiment> = z
  .object({
    nodes: z.literal([1, 3]),
    release: z.enum(RELEASE_NAMES),
    ...brokerSettingShape,
    seed: z.uint32(),
    actions: z.array(z.object({ at: time, action: actionSchema })),
    clockMs: time,
  })
  .superRefine(({ nodes, actions, clockMs }, context) => {
    const isInOrder = actions.every(({ at }, index) => at <= (actions[index + 1]?.at ?? clockMs));
    const limit = limitPassedBy(actions);
    if (!isInOrder) context.addIssue('The actions are not in order of time.');
    if (!actions.every(({ action }) => isOnNodes(nodes, action))) context.addIssue('An action names a missing node.');
    if (limit) context.addIssue(limit);
  });

export const emptyExperiment = ({ nodes, release, seed, ...setting }: LiveSetting): Experiment => ({
  nodes,
  release,
  ...brokerSettingIn(setting),
  seed,
  actions: [],
  clockMs: 0,
});

/** The same experiment on another broker. Faults of nodes that it lacks are left out, and programs move to node 1. */
export function movedTo(experiment: Experiment, setting: Partial<LiveSetting>): Experiment {
  const moved = { ...experiment, ...setting };
  const actions = experiment.actions.flatMap(({ at, action }): TimedAction[] => {
    if (isOnNodes(moved.nodes, action)) return [{ at, action }];
    return action.kind === 'start' ? [{ at, action: { ...action, node: 1 } }] : [];
  });
  return { ...moved, actions };
}
