// The total and the categories, as more columns that a file can take.
import type { Standing } from '../standing.ts';
import { type Category, percentIn, type Total } from '../total.ts';

/** No category can have this id. */
const TOTAL = '(total)';

/** The titles keep them apart from the LMS's own totals, which take no grades. */
export const totalColumns = (categories: Category[]) =>
  [{ id: TOTAL, name: 'Total' }, ...categories].map(({ id, name }) => {
    return { id, title: `${name} in Warren`, maxPoints: 100, isTotal: true };
  });

export function standingIn(total: Total, id: string): Standing {
  const points = percentIn(total, id === TOTAL ? null : id);
  return { status: points === null ? 'not-due' : 'scored', points, maxPoints: 100 };
}
