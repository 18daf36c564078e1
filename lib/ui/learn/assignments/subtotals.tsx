import type { Total, Weighted } from '../../../classroom/gradebook/total.ts';
import { counted } from '../../../words/counted.ts';
import { Muted } from '../../kit/page.tsx';
import { Table } from '../../kit/table.tsx';
import styles from './assignments.module.css';

/** How a total is made from its categories. `work` is what it was worked out from. Nothing, in a class that has none. */
export function Subtotals({ total: { subtotals }, work }: { total: Total; work: Weighted[] }) {
  if (subtotals.length === 1) return null;
  const shown = subtotals.filter(({ category }) => category || work.some(({ categoryId }) => !categoryId));
  const isScaled = shown.some(({ weight, part }) => weight !== part);
  return (
    <>
      <Table label="How the total is made">
        <thead>
          <tr>
            <th scope="col">Category</th>
            {['Score', 'Weight', ...(isScaled ? ['For now'] : [])].map((title) => (
              <th key={title} scope="col" data-number>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ category, percent, weight, part }) => (
            <tr key={category?.id ?? ''}>
              <th scope="row" className={styles.category}>
                {category?.name ?? 'Other work'}{' '}
                {category && category.dropLowest > 0 && <Muted>drops {counted(category.dropLowest, 'score')}</Muted>}
              </th>
              <td data-number>{percent === null ? <Muted>None yet</Muted> : `${percent}%`}</td>
              <td data-number>{weight}%</td>
              {isScaled && <td data-number>{part}%</td>}
            </tr>
          ))}
        </tbody>
      </Table>
      {isScaled && <Muted>For now, the total uses only the categories that have a score, with their weights.</Muted>}
    </>
  );
}
