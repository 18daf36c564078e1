// Every type of question. The interface has a list of its own, which does not compile until it has the same types.
import type { z } from 'zod';
import { lab } from './lab.ts';
import { matching } from './matching.ts';
import { multiple } from './multiple.ts';
import { numeric } from './numeric.ts';
import { open } from './open.ts';
import { ordering } from './ordering.ts';
import { predict } from './predict.ts';
import type { Drawing, Rules } from './question-type.ts';
import { single } from './single.ts';
import { text } from './text.ts';
import { trueFalse } from './true-false.ts';

export const TYPES = [single, multiple, trueFalse, numeric, text, ordering, matching, open, predict, lab] as const;

type AnyType = (typeof TYPES)[number];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type Question = z.output<AnyType['schema']>;
export type Drawn = Parameters<AnyType['score']>[0];
export type ShownFields = Partial<AllOf<ReturnType<NonNullable<AnyType['shown']>>>>;

const BY_NAME = new Map<string, unknown>(TYPES.map((type) => [type.schema.shape.type.value, type]));

/** The rules take only the question that they were looked up with. */
export const rulesOf = ({ type }: Pick<Question, 'type'>) =>
  BY_NAME.get(type) as Drawing<Question, Drawn> & Rules<Question, Drawn, ShownFields>;
