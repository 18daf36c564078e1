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
] as const;

/** A word that a course maps to the lesson that teaches it. */
export type Topic = (typeof TOPICS)[number];

export interface Explanation {
  /** Plain sentences, with names in `backticks`. */
  text: string;
  topic?: Topic;
}

export type Tone = 'plain' | 'good' | 'warn' | 'bad';
