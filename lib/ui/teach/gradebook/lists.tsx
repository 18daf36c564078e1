// What the long lists share.
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Paged } from '../../../classroom/gradebook/listing.ts';
import { queryString } from '../../../classroom/gradebook/paths.ts';
import { counted } from '../../../words/counted.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import type { Choice } from './filters.tsx';
import styles from './lists.module.css';

type Query = Record<string, string | number | undefined>;

export const sectionChoice = (sections: string[]): Choice => ({
  name: 'section',
  label: 'Section',
  all: 'All sections',
  options: sections.map((section) => [section, section]),
});

export function Pager({ of, query, noun = 'student' }: { of: Paged<unknown>; query: Query; noun?: string }) {
  const { page, pages, count } = of;
  const link = (to: number, text: string) =>
    to >= 1 &&
    to <= pages && (
      <PageLink href={queryString({ ...query, page: to })} className={buttonClass({ size: 'small' })}>
        {text}
      </PageLink>
    );
  return (
    <div className={styles.pager}>
      <Muted role="status">
        {counted(count, noun)}
        {pages > 1 && `, page ${page} of ${pages}`}
      </Muted>
      <Row>
        {page > 2 && link(1, 'First')}
        {link(page - 1, 'Previous')}
        {link(page + 1, 'Next')}
        {page < pages - 1 && link(pages, 'Last')}
      </Row>
    </div>
  );
}

export const sortOrder = ({ sort }: Query, by: string) =>
  sort === by ? 'ascending' : sort === `-${by}` ? 'descending' : undefined;

/** Sorts smallest first, then largest first, then by name again. */
export function SortLink({ query, by, of, children }: { query: Query; by: string; of: string; children: ReactNode }) {
  const order = sortOrder(query, by);
  const sort = order === undefined ? by : order === 'ascending' ? `-${by}` : undefined;
  return (
    <PageLink href={queryString({ ...query, sort, page: undefined })} scroll={false} className={styles.sort}>
      {children}
      <span className="visually-hidden">: sort by {of}</span>
      {order === 'descending' ? <ArrowDown size={13} /> : <ArrowUp size={13} data-idle={!order || undefined} />}
    </PageLink>
  );
}

/** Headline numbers, in a row or two by two. */
export function Figures({ figures, square }: { figures: Record<string, ReactNode>; square?: boolean }) {
  return (
    <dl className={styles.figures} data-square={square || undefined}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
