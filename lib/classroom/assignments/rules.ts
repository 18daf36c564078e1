import { z } from 'zod';
import { instant } from '../classes/fields.ts';
import { parseStored } from '../stored.ts';

export const MAX_MINUTES = 10_080;
export const MAX_ATTEMPTS = 100;

export const wholeNumber = (what: string, least: number, most: number) => {
  const message = `${what} must be a whole number from ${least} to ${most.toLocaleString('en')}.`;
  return z.int(message).min(least, message).max(most, message);
};

/**
 * `submitted`: after each attempt. `finished`: after the student's last. `closed`: once nobody can work on it any
 * more. `dated`: at its time in `releaseAt`. `held`: not until staff change it to `released`.
 */
const releaseSchema = z.enum(['submitted', 'finished', 'closed', 'dated', 'held', 'released']);

/** Text, as the rules are stored as JSON. */
const releaseAtSchema = instant
  .transform((at) => at.toISOString())
  .nullable()
  .default(null);

const PENALTY = 'The late penalty must be from 0 to 100 percent.';

export const rulesSchema = z.object({
  timeLimitMinutes: wholeNumber('The time limit in minutes', 1, MAX_MINUTES).nullable().default(null),
  /** Null is any number. */
  attempts: wholeNumber('The number of attempts', 1, MAX_ATTEMPTS).nullable().default(1),
  counts: z.enum(['best', 'latest', 'first', 'average']).default('best'),
  /** A share of the points earned, taken once or for each hour or day begun. */
  latePenalty: z
    .object({ percent: z.number(PENALTY).min(0, PENALTY).max(100, PENALTY), per: z.enum(['once', 'hour', 'day']) })
    .default({ percent: 0, per: 'day' }),
  release: z
    .object({
      scores: releaseSchema.default('submitted'),
      answers: releaseSchema.default('closed'),
      solutions: releaseSchema.default('closed'),
    })
    .prefault({}),
  releaseAt: z.object({ scores: releaseAtSchema, answers: releaseAtSchema, solutions: releaseAtSchema }).prefault({}),
  startCode: z
    .string()
    .trim()
    .max(40, 'A start code can be at most 40 characters long.')
    .regex(/^[\s-]*([^\s-][\s-]*){4,}$/, 'A start code needs at least 4 characters.')
    .nullable()
    .default(null),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Part = keyof Rules['release'];
export type ReleaseTime = z.infer<typeof releaseSchema>;

export const rulesOf = (assignment: { rules: string }): Rules => parseStored(rulesSchema, assignment.rules);
