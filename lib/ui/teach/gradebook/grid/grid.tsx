import { Suspense } from 'react';
import type { Gradebook } from '../../../../classroom/gradebook/gradebook.ts';
import type { Listing } from '../../../../classroom/gradebook/listing.ts';
import { assignmentPath, studentPath } from '../../../../classroom/gradebook/paths.ts';
import { rounded, STATUS_WORDS, type Standing } from '../../../../classroom/gradebook/standing.ts';
import { PageLink } from '../../../kit/page-link.tsx';
import { Scrollable } from '../../../kit/scrollable.tsx';
import { SortLink, sortOrder } from '../lists.tsx';
import { ArrowKeyBody } from './arrow-keys.tsx';
import styles from './grid.module.css';

const SHORT_WORDS = { ...STATUS_WORDS, marking: 'To mark', grading: 'Grading', 'not-due': 'Not due' };

const totalText = (percent: number | null) => (percent === null ? '–' : `${percent.toFixed(1)}%`);

function Cell({ standing, usualMax, href }: { standing: Standing; usualMax?: number; href: string }) {
  const { status, points, maxPoints, late, overridden } = standing;
  return (
    <td data-status={status}>
      <a href={href} tabIndex={-1}>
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
  const { total, points } = await book.means();
  return (
    <>
      <td className={styles.total}>{totalText(total)}</td>
      {book.columns.map(({ id }, index) => (
        <td key={id}>{points[index]?.toFixed(1) ?? '–'}</td>
      ))}
    </>
  );
}

export function Grid({ classId, book, query }: { classId: string; book: Gradebook; query: Listing }) {
  const { columns, rows } = book;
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
              {standings.map((standing, index) => {
                const { id, maxPoints } = columns[index] ?? {};
                return (
                  <Cell key={id} standing={standing} usualMax={maxPoints} href={studentPath(classId, student.id, id)} />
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
                <td colSpan={columns.length + 1} className={styles.pending}>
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
