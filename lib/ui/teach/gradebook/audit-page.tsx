import type { Class } from '../../../classroom/classes/access.ts';
import type { AuditQuery, AuditTrail } from '../../../classroom/gradebook/audit-trail.ts';
import { assignmentPath, queryString, studentPath } from '../../../classroom/gradebook/paths.ts';
import { capitalised } from '../../../words/capitalised.ts';
import { Muted, PageHeading } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState, Note } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import { Filters } from './filters.tsx';
import styles from './lists.module.css';
import { Pager } from './lists.tsx';

export function AuditPage({ of, trail, query }: { of: Class; trail: AuditTrail; query: AuditQuery }) {
  const { rows, assignments, kinds, seat } = trail;
  return (
    <>
      <PageHeading title="Audit trail" lead="Every change that staff made, newest first. Nobody can edit it." />
      <Filters
        choices={[
          {
            name: 'assignment',
            label: 'Assignment',
            all: 'All assignments',
            options: assignments.map(({ id, title }) => [id, title]),
          },
          { name: 'kind', label: 'Kind', all: 'All kinds', options: kinds.map((kind) => [kind, capitalised(kind)]) },
        ]}
      />
      {seat && (
        <Note>
          Only changes for {seat.name}.{' '}
          <PageLink href={queryString({ ...query, seat: undefined, page: undefined })}>Show everyone</PageLink>
        </Note>
      )}
      {rows.length === 0 ? (
        <EmptyState title="No such change">Nothing that staff did fits these filters.</EmptyState>
      ) : (
        <Table label="Changes">
          <thead>
            <tr>
              <th scope="col">When</th>
              <th scope="col">Who</th>
              <th scope="col">What</th>
              <th scope="col">Student</th>
              <th scope="col">Assignment</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, at, actorName, actorLogin, summary, seat, assignment }) => (
              <tr key={id}>
                <td className={styles.nowrap}>
                  <Time at={at} zone={of.timeZone} />
                </td>
                <td>
                  {actorName} <Muted>{actorLogin}</Muted>
                </td>
                <td className={styles.prose}>{summary}</td>
                <td>{seat && <PageLink href={studentPath(of.id, seat.id)}>{seat.name}</PageLink>}</td>
                <td>
                  {assignment && (
                    <PageLink href={assignmentPath({ ...assignment, classId: of.id }, 'results')}>
                      {assignment.title}
                    </PageLink>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager of={trail} query={query} noun="change" />
    </>
  );
}
