import type { Assignment } from '../../../classroom/assignments/schedule.ts';
import { KINDS } from '../../../classroom/assignments/wording.ts';
import type { Tally } from '../../../classroom/teaching/tally.ts';
import { Muted, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import styles from '../../learn/assignments/assignments.module.css';
import { StageBadge } from './stage-badge.tsx';

export function AssignmentTable({
  tallies,
  zone,
  isArchived,
}: {
  tallies: Tally[];
  zone: string;
  isArchived: boolean;
}) {
  return (
    <Table label="Assignments" className={styles.table}>
      <thead>
        <tr>
          <th scope="col">Assignment</th>
          <th scope="col">Status</th>
          <th scope="col">Due</th>
          <th scope="col" data-number>
            Handed in
          </th>
          <th scope="col" data-number>
            Working
          </th>
          <th scope="col" data-number>
            To mark
          </th>
          <th scope="col" data-number>
            Weight
          </th>
        </tr>
      </thead>
      <tbody>
        {tallies.map(({ assignment, stage, students, handedIn, running, toMark }) => {
          const { id, classId, title, source, dueAt, closesAt, weight } = assignment;
          const [href, deadline] = [`/teach/${classId}/assignments/${id}`, dueAt ?? closesAt];
          const countAt = (tab: string, count: number, what: string) =>
            count > 0 ? (
              <PageLink href={`${href}/${tab}`} aria-label={`${count} ${what}: ${title}`}>
                {count}
              </PageLink>
            ) : (
              <Muted>0</Muted>
            );
          return (
            <tr key={id}>
              <th scope="row">
                <PageLink href={href}>{title}</PageLink> <Muted>{KINDS[source.kind]}</Muted>
              </th>
              <td>{isArchived ? <Badge>Archived</Badge> : <StageBadge stage={stage} />}</td>
              <td>{deadline ? <Time at={deadline} zone={zone} /> : <Muted>No deadline</Muted>}</td>
              <td data-number>
                {stage === 'draft' ? (
                  <Muted>–</Muted>
                ) : (
                  <PageLink href={`${href}/results`}>
                    {handedIn} of {students}
                  </PageLink>
                )}
              </td>
              <td data-number>{countAt('live', running, 'working')}</td>
              <td data-number>{countAt('marking', toMark, 'to mark')}</td>
              <td data-number>{weight}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

export function ArchivedAssignments({ assignments, zone }: { assignments: Assignment[]; zone: string }) {
  if (assignments.length === 0) return null;
  return (
    <Section title="Archived" lead="Students do not see these, and no total counts them. Open one to restore it.">
      <ul className={styles.list}>
        {assignments.map(({ id, classId, title, archivedAt }) => (
          <li key={id}>
            <div>
              <PageLink href={`/teach/${classId}/assignments/${id}`}>{title}</PageLink>
            </div>
            <Muted>Archived {archivedAt && <Time at={archivedAt} zone={zone} />}</Muted>
          </li>
        ))}
      </ul>
    </Section>
  );
}
