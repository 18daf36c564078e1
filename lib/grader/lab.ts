import type { Release } from '../broker/events.ts';
import type { Goal } from './goals/goal.ts';
import type { Random } from './random-data.ts';
import type { Step } from './story/steps.ts';

export interface Lab<Data = object> {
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
  /** Differs by seed, so that results cannot be hard-coded. */
  data?: (random: Random) => Data;
  story: (data: Data) => Step[];
  goals: Goal<Data>[];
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

export const defineLab = <Data extends object>(lab: Lab<Data>): Lab<Data> => lab;

/** The default export of `hidden.ts`. The lab is named only to give `Data` its type. */
export const defineHidden = <Data extends object>(
  _lab: Lab<Data>,
  ...sets: HiddenGoals<NoInfer<Data>>[]
): HiddenGoals<Data>[] => sets;
