import type { Release } from '../broker/events.ts';
import { DEFAULT_RELEASE } from '../broker/release-names.ts';
import { type BrokerSetting, brokerSettingIn } from '../broker/setting.ts';
import type { Vary } from './explore/vary.ts';
import type { Goal } from './goals/goal.ts';
import type { Random } from './random-data.ts';
import type { Step } from './story/steps.ts';
import type { TimingBounds } from './world/timing.ts';

/** What makes a lab a drill: a live system with its fault, to look into before anything is graded. */
export interface OnCall {
  /** How the system works when it is healthy. It is shown under the brief. */
  system: string;
  /** Played with the starter, up to the moment at which the learner takes over. What it starts keeps running. */
  incident: (random: Random) => Step[];
  /** Restarts the services, with the learner's code. */
  deploy: Step[];
}

export interface Lab<Data = object> extends BrokerSetting {
  /** Unique in its course. Students' work is stored under it, so it must outlive renames. */
  id: string;
  title: string;
  /** The task, with every name and number that it needs. Blank lines part paragraphs, and `backticks` mark code. */
  brief: string;
  /** From a nudge to nearly the answer. */
  hints?: string[];
  /** Starter files that the student may read but not change. */
  readOnly?: string[];
  nodes?: 1 | 3;
  release?: Release;
  /** The other of 4.2 and 4.3, if the lab can be done on both. Students may then pass it on either. */
  alsoOn?: Release;
  /** The slowest network and disk that an answer must cope with. Without it, no play is slower than the usual one. */
  timing?: TimingBounds;
  /** How many plays vary everything at once by the seed, after those that try each range's ends. */
  plays?: number;
  /** Differs by seed, so that results cannot be hard-coded, and states what may vary from play to play. */
  data?: (random: Random, vary: Vary) => Data;
  story: (data: Data) => Step[];
  goals: Goal<Data>[];
  onCall?: OnCall;
}

/** Goals that only the server has. With a story of their own, they are judged on a run of their own. */
export interface HiddenGoals<Data = object> {
  story?: (data: Data) => Step[];
  goals: Goal<Data>[];
}

/** What a lab's bundle exports. The browser's has no `hidden`. */
export interface LabModule {
  lab: Lab;
  hidden?: HiddenGoals[];
}

/** What lab.ts gives. Its words may be in the lab.yaml beside it, and are laid over it when it is bundled. */
export type LabCode<Data> = Omit<Lab<Data>, 'title' | 'brief'> & Partial<Pick<Lab, 'title' | 'brief'>>;

/** The defaults are bundled with the lab, so that an assignment's snapshot keeps those of its day. */
export const defineLab = <Data extends object>({ release = DEFAULT_RELEASE, plays = 6, ...lab }: LabCode<Data>) =>
  ({ ...lab, release, plays }) as Lab<Data>;

export const settingOf = ({ nodes, release, timing, ...lab }: Lab) => ({
  nodes,
  release,
  ...brokerSettingIn(lab),
  mixesChannels: timing !== undefined,
});

/** The default export of `hidden.ts`. The lab is named only to give `Data` its type. */
export const defineHidden = <Data extends object>(
  _lab: Lab<Data>,
  ...sets: HiddenGoals<NoInfer<Data>>[]
): HiddenGoals<Data>[] => sets;
