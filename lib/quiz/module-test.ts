// The rules of a module's test, which the browser and the server share.
import type { Question } from './schema.ts';

const USUAL_LENGTH = 10;
const PASS_SHARE = 0.8;

/** An open answer needs a person to mark it, and a lab is graded in its lesson. */
export const isTestable = ({ type }: Pick<Question, 'type'>) => type !== 'open' && type !== 'lab';

/** From the number of testable questions in each lesson. Every lesson gets at least one. */
export function testLength(counts: number[]): number {
  const all = counts.reduce((sum, count) => sum + count, 0);
  return Math.min(all, Math.max(USUAL_LENGTH, counts.length));
}

export const passMark = (questions: number) => Math.round(questions * PASS_SHARE);

/**
 * A module has no id, and authors rename, split and extend modules. So a pass belongs to the lessons that the test
 * covered, and a module is passed while that is true of more than half of its lessons.
 */
export const coversModule = (lessons: string[], isCovered: (lesson: string) => boolean | undefined) =>
  lessons.filter(isCovered).length * 2 > lessons.length;
