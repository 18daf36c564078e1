import { Suspense } from 'react';
import type { Gradebook } from '../../../../classroom/gradebook/gradebook.ts';
import type { Listing } from '../../../../classroom/gradebook/listing.ts';
import { assignmentPath, categoriesPath, studentPath } from '../../../../classroom/gradebook/paths.ts';
import { rounded, STATUS_WORDS, type Standing } from '../../../../classroom/gradebook/standing.ts';
import { percentIn } from '../../../../classroom/gradebook/total.ts';
import { PageLink } from '../../../kit/page-link.tsx';
import { Scrollable } from '../../../kit/scrollable.tsx';
import { SortLink, sortOrder } from '../lists.tsx';
import { ArrowKeyBody } from './arrow-keys.tsx';
import styles from './grid.module.css';

const SHORT_WORDS = { ...STATUS_WORDS, marking: 'To mark', grading: 'Grading', 'not-due': 'Not due' };

const totalText = (percent: number | null) => (percent === null ? '–' : `${percent.toFixed(1)}%`);

interface CellProps {
  standing: Standing;
  usualMax?: number;
  isDropped: boolean;
  href: string;
}

function Cell({ standing, usualMax, isDropped, href }: CellProps) {
  const { status, points, maxPoints, late, overridden } = standing;
  return (
    <td data-status={status}>
      <a href={href} tabIndex={-1}>
        {isDropped && <small>dropped </small>}
        {late && <small>late </small>}
        {overridden && <small>overridden </small>}
        {points === null ? <span>{SHORT_WORDS[status]}</span> : rounded(points)}
        {points !== null && maxPoints !== usualMax && <small> / {rounded(maxPoints)}</small>}
      </a>
    </td>
  );
}

/** For a large class these arrive after the rest of the page. */
async function Means({ book }: { book: Gradebook }) {
  const { total, subtotals, points } = await book.means();
  return (
    <>
      <td className={styles.total}>{totalText(total)}</td>
      {book.categories.map(({ id }, index) => (
        <td key={id} className={styles.subtotal}>
          {totalText(subtotals[index] ?? null)}
        </td>
      ))}
      {book.columns.map(({ id }, index) => (
        <td key={id}>{points[index]?.toFixed(1) ?? '–'}</td>
      ))}
    </>
  );
}

export function Grid({ classId, book, query }: { classId: string; book: Gradebook; query: Listing }) {
  const { columns, categories, rows } = book;
  const isWholeClass = book.count === book.classSize && query.show !== 'removed';
  return (
    <Scrollable label="Gradebook" className={styles.frame}>
      <table aria-label="Gradebook" className={styles.grid}>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col" aria-sort={sortOrder(query, 'total')}>
              <SortLink query={query} by="total" of="total">
                Total
              </SortLink>
            </th>
            {categories.map(({ id, name, weight }) => (
              <th key={id} scope="col" aria-sort={sortOrder(query, id)} className={styles.subtotal}>
                <PageLink href={categoriesPath(classId)} className={styles.title} title={name}>
                  {name}
                </PageLink>
                <small>
                  <SortLink query={query} by={id} of="this">
                    {weight}% of the total
                  </SortLink>
                </small>
              </th>
            ))}
            {columns.map((column) => (
              <th key={column.id} scope="col" aria-sort={sortOrder(query, column.id)}>
                <PageLink href={assignmentPath(column, 'results')} className={styles.title} title={column.title}>
                  {column.title}
                </PageLink>
                <small>
                  <SortLink query={query} by={column.id} of="this">
                    out of {rounded(column.maxPoints)}
                    {column.weight !== 1 && `, weight ${column.weight}`}
                  </SortLink>
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <ArrowKeyBody>
          {rows.map(({ student, total, standings }) => (
            <tr key={student.id}>
              <th scope="row">
                <a href={studentPath(classId, student.id)}>
                  {student.name} <small>{student.section}</small>
                </a>
              </th>
              <td className={styles.total}>
                <a href={studentPath(classId, student.id)} tabIndex={-1}>
                  {total.awaiting > 0 && <small>so far </small>}
                  {totalText(total.percent)}
                </a>
              </td>
              {categories.map(({ id }) => (
                <td key={id} className={styles.subtotal}>
                  <a href={studentPath(classId, student.id)} tabIndex={-1}>
                    {totalText(percentIn(total, id))}
                  </a>
                </td>
              ))}
              {standings.map((standing, index) => {
                const { id, maxPoints } = columns[index] ?? {};
                return (
                  <Cell
                    key={id}
                    standing={standing}
                    usualMax={maxPoints}
                    isDropped={total.dropped.includes(index)}
                    href={studentPath(classId, student.id, id)}
                  />
                );
              })}
            </tr>
          ))}
        </ArrowKeyBody>
        <tfoot>
          <tr>
            <th scope="row">{isWholeClass ? 'Class mean' : `Mean of these ${book.count}`}</th>
            <Suspense
              fallback={
                <td colSpan={columns.length + categories.length + 1} className={styles.pending}>
                  Working out the means…
                </td>
              }
            >
              <Means book={book} />
            </Suspense>
          </tr>
        </tfoot>
      </table>
    </Scrollable>
  );
}
