import { Download } from 'lucide-react';
import type { Class } from '../../../../classroom/classes/access.ts';
import type { Listing } from '../../../../classroom/gradebook/listing.ts';
import {
  assignmentApi,
  assignmentPath,
  attemptPath,
  queryString,
  studentPath,
} from '../../../../classroom/gradebook/paths.ts';
import type { Results } from '../../../../classroom/gradebook/results.ts';
import { STATUS_WORDS, type Status } from '../../../../classroom/gradebook/standing.ts';
import { percentText } from '../../../../classroom/gradebook/words.ts';
import { counted } from '../../../../words/counted.ts';
import { buttonClass } from '../../../kit/button.tsx';
import { Card, Columns, Muted, Row, Section } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { EmptyState, Note } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import { Time } from '../../../kit/time.tsx';
import { Histogram } from '../charts/histogram.tsx';
import { Filters } from '../filters.tsx';
import styles from '../lists.module.css';
import { Figures, Pager, SortLink, sectionChoice, sortOrder } from '../lists.tsx';
import { OverrideButton } from '../marks/override-button.tsx';
import { Score } from '../score.tsx';
import { overrideProps } from './attempt-words.ts';

interface Props {
  of: Class;
  results: Results;
  query: Listing;
}

function ResultsTable({ of, results: { rows, column }, query }: Props) {
  return (
    <Table label="Results">
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col" data-number aria-sort={sortOrder(query, 'score')}>
            <SortLink query={query} by="score" of="score">
              Score
            </SortLink>
          </th>
          <th scope="col">Attempts</th>
          <th scope="col">Last handed in</th>
          <th scope="col">
            <span className="visually-hidden">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entry, ...student }) => {
          const last = entry.attempts.findLast(({ submittedAt }) => submittedAt)?.submittedAt;
          return (
            <tr key={student.id}>
              <th scope="row">
                <PageLink href={studentPath(of.id, student.id, column.id)} className={styles.name}>
                  {student.name}
                </PageLink>{' '}
                <Muted>{student.section}</Muted>
              </th>
              <td data-number>
                <Score standing={entry.standing} />
              </td>
              <td>
                <Row>
                  {entry.attempts.map(({ id, number }) => (
                    <PageLink key={id} href={attemptPath(of.id, id)} className={styles.attempt}>
                      Attempt {number}
                    </PageLink>
                  ))}
                </Row>
              </td>
              <td className={styles.nowrap}>{last && <Time at={last} zone={of.timeZone} />}</td>
              <td data-actions>
                <OverrideButton {...overrideProps(column, student, entry)} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

function DownloadLink({ results, query: { section } }: Props) {
  return (
    <a
      href={`/api/${assignmentApi(results.column, 'submissions')}${queryString({ section })}`}
      className={buttonClass()}
    >
      <Download size={16} /> Download {counted(results.handedIn, 'submission')}
    </a>
  );
}

export function ResultsPage(props: Props & { canExport: boolean }) {
  const { results, query, canExport } = props;
  const { counts, column, students } = results;
  const statuses = (Object.keys(STATUS_WORDS) as Status[]).filter((status) => counts[status] || status === query.show);
  const options = statuses.map((status): [string, string] => [
    status,
    `${STATUS_WORDS[status]} (${counts[status] ?? 0})`,
  ]);
  return (
    <Section title="Results" actions={canExport && results.handedIn > 0 && <DownloadLink {...props} />}>
      {counts.marking && (
        <Note tone="warn">
          Awaiting marking: {counted(counts.marking, 'student')}.{' '}
          <PageLink href={assignmentPath(column, 'marking')}>Mark their answers</PageLink>
        </Note>
      )}
      {counts.scored && (
        <Columns>
          <Figures
            square
            figures={{
              Scored: `${counts.scored} of ${students}`,
              Missing: counts.missing ?? 0,
              Mean: percentText(results.mean),
              Median: percentText(results.median),
            }}
          />
          <Card>
            <Histogram counts={results.tenths} />
          </Card>
        </Columns>
      )}
      <Filters
        search
        choices={[sectionChoice(results.sections), { name: 'show', label: 'Show', all: 'Everyone', options }]}
      />
      {results.count > 0 ? (
        <ResultsTable {...props} />
      ) : (
        <EmptyState title={students > 0 ? 'No such student' : 'Nobody is on the roster yet'} />
      )}
      <Pager of={results} query={query} />
    </Section>
  );
}
