import type { History } from '../history/history.ts';
import type { Finding } from './finding.ts';
import type { ProgramChecks } from './program-checks.ts';
import type { QueueChecks } from './queue-checks.ts';

/** What a goal can ask about. There is no way from here to the source or its output. */
export interface Evidence {
  queue(name: string): QueueChecks;
  program(name: string): ProgramChecks;
  history: History;
}

export interface GoalDefinition<Data> {
  id: string;
  title: string;
  judge(context: Evidence & Data): Finding | Finding[];
}

/** A function, because TypeScript then infers a lab's `Data` before it checks the goals that use it. */
export type Goal<Data> = () => GoalDefinition<Data>;

type Judge<Data> = (context: Evidence & NoInfer<Data>) => Finding | Finding[];

/** Without a title, it has the one that is under its id in lab.yaml. */
export function goal<Data>(id: string, judge: Judge<Data>): Goal<Data>;
export function goal<Data>(id: string, title: string, judge: Judge<Data>): Goal<Data>;
export function goal<Data>(id: string, ...rest: [Judge<Data>] | [string, Judge<Data>]): Goal<Data> {
  const [title, judge] = rest.length === 1 ? ['', ...rest] : rest;
  return () => ({ id, title, judge });
}
