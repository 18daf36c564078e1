import { counted } from '../../../../words/counted.ts';
import styles from './charts.module.css';

/** How many students scored in each tenth. It is a list, so a screen reader gets every number. */
export function Histogram({ counts }: { counts: number[] }) {
  const most = Math.max(1, ...counts);
  const columns = counts.map((count, index) => ({ count, from: index * 10, to: index === 9 ? 100 : index * 10 + 9 }));
  return (
    <figure className={styles.figure}>
      <ol className={styles.histogram}>
        {columns.map(({ count, from, to }) => (
          <li key={from}>
            <span className="visually-hidden">
              {from} to {to}%: {counted(count, 'student')}
            </span>
            <span aria-hidden="true" className={styles.column}>
              {count > 0 && count}
              <i style={{ height: `${(count / most) * 110}px` }} />
            </span>
            <small aria-hidden="true">{from === 90 ? '90+' : from}</small>
          </li>
        ))}
      </ol>
      <figcaption>Students by score, in percent</figcaption>
    </figure>
  );
}
