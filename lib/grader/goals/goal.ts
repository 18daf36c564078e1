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

export function goal<Data>(
  id: string,
  title: string,
  judge: (context: Evidence & NoInfer<Data>) => Finding | Finding[],
): Goal<Data> {
  return () => ({ id, title, judge });
}
