import { rounded } from '../../../../classroom/gradebook/standing.ts';
import { type Category, remainingWeight, type Weighted } from '../../../../classroom/gradebook/total.ts';
import { counted } from '../../../../words/counted.ts';
import { Note } from '../../../kit/status.tsx';

interface Scheme {
  categories: Category[];
  work: Weighted[];
}

const strayIn = ({ work }: Scheme) => work.filter(({ categoryId, weight }) => !categoryId && weight > 0).length;

const inNoCategory = (count: number) => `${counted(count, 'assignment is', 'assignments are')} in no category`;

/** A sentence, if some work is left out of the total only because it has no category. */
export function uncountedText(scheme: Scheme): string | undefined {
  const stray = strayIn(scheme);
  if (stray === 0 || remainingWeight(scheme.categories) > 0) return undefined;
  return `${inNoCategory(stray)}, and so ${stray === 1 ? 'counts' : 'count'} for nothing in the total.`;
}

/** What these weights will do, in words. */
export function WeightsNote(scheme: Scheme) {
  const { categories, work } = scheme;
  if (categories.length === 0) {
    return <Note>There are no categories, so the total is the mean of all the work, by each assignment’s weight.</Note>;
  }
  const sum = rounded(categories.reduce((all, { weight }) => all + weight, 0));
  const [stray, rest, uncounted] = [strayIn(scheme), remainingWeight(categories), uncountedText(scheme)];
  const takesRest = stray > 0 && rest > 0;
  const sentences = [
    `The weights add up to ${sum}%.`,
    takesRest && `${inNoCategory(stray)}, and that work makes the other ${rest}%.`,
    !takesRest && sum !== 100 && (sum > 0 ? 'They are scaled to make 100%.' : 'So nobody has a total.'),
    uncounted,
    ...categories.map(({ id, name, dropLowest }) => {
      const size = work.filter(({ categoryId }) => categoryId === id).length;
      if (!name) return undefined;
      if (size === 0) return `“${name}” is empty, so the others share its weight.`;
      return size <= dropLowest && `“${name}” keeps only a student’s best score.`;
    }),
  ];
  return (
    <Note role="status" tone={uncounted || (sum !== 100 && !takesRest) ? 'warn' : 'info'}>
      {sentences.filter(Boolean).join(' ')}
    </Note>
  );
}
