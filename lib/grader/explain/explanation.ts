import type { CallSite } from '../../broker/events.ts';

export const TOPICS = [
  'declaring',
  'queue-flags',
  'queue-types',
  'persistence',
  'confirms',
  'acks',
  'routing',
  'ttl',
  'dead-lettering',
  'length-limits',
  'streams',
  'replication',
  'policies',
] as const;

/** A word that a course maps to the lesson that teaches it. */
export type Topic = (typeof TOPICS)[number];

export interface Explanation {
  /** Plain sentences, with names in `backticks`. */
  text: string;
  topic?: Topic;
}

/** A slip that raised no error of its own. */
export interface Nudge extends Explanation {
  title: string;
  site?: CallSite;
  event?: number;
  /** It makes the program throw, so it is told before the error. */
  isCause?: boolean;
}

export type Tone = 'plain' | 'good' | 'warn' | 'bad';
