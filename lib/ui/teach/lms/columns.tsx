import { RELEASES } from '../../../classroom/assignments/wording.ts';
import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import type { LmsReport } from '../../../classroom/lti/report.ts';
import type { ScoreState } from '../../../classroom/lti/scores/states.ts';
import { counted, formatCount } from '../../../words/counted.ts';
import { ApiForm } from '../../kit/api-form.tsx';
import { Select } from '../../kit/field.tsx';
import { Card, Muted, Row, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { lmsPath } from './paths.ts';
import { STATES } from './states.ts';

type Column = LmsReport['columns'][number];

function releaseText({ isOrphan, isDraft, release }: Column): string {
  if (isOrphan) return 'No longer, as the class does not have this';
  if (isDraft) return 'Not while it is a draft';
  return release ? RELEASES[release] : 'As each student sees it';
}

function Counts({ counts }: Pick<Column, 'counts'>) {
  const states = (Object.keys(STATES) as ScoreState[]).filter((state) => counts[state]);
  if (states.length === 0) return <Muted>None yet</Muted>;
  return (
    <Row>
      {states.map((state) => (
        <Badge key={state} tone={STATES[state].tone}>
          {formatCount(counts[state] ?? 0)} {STATES[state].label.toLowerCase()}
        </Badge>
      ))}
    </Row>
  );
}

export function Columns({ staff, report: { columns, unplaced, lms } }: { staff: StaffAccess; report: LmsReport }) {
  return (
    <Section
      title="Columns in the gradebook"
      lead="A score is sent soon after its student can see it, and again whenever it changes. To stop sending one, delete its column in the LMS."
    >
      {columns.length === 0 ? (
        <EmptyState title="Nothing has been placed yet">
          In {lms}, add Warren to your course and select its content.
        </EmptyState>
      ) : (
        <Table label="Columns">
          <thead>
            <tr>
              <th>Column</th>
              <th>Scores</th>
              <th>When they go</th>
            </tr>
          </thead>
          <tbody>
            {columns.map((column) => (
              <tr key={column.id}>
                <th scope="row">
                  <PageLink href={`/teach/${staff.class.id}/lms/${column.id}`}>{column.title}</PageLink>
                </th>
                <td>
                  <Counts counts={column.counts} />
                </td>
                <td>{releaseText(column)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {columns.length > 0 && unplaced.length > 0 && (
        <Muted>
          No scores are sent for {counted(unplaced.length, 'assignment')} that you have not placed in the LMS:{' '}
          {unplaced.join(', ')}.
        </Muted>
      )}
    </Section>
  );
}

export function AddTotal({ staff, report: { totals } }: { staff: StaffAccess; report: LmsReport }) {
  if (!can(staff, 'edit') || totals.length === 0) return null;
  return (
    <Card>
      <Section
        title="Send a total"
        lead="It gets a column of its own, out of 100, and leaves out scores that are not released. If the assignments have columns too, let the LMS’s course total count only one or the other."
      >
        <ApiForm method="POST" path={lmsPath(staff.class.id, '/columns')} label="Add the column" inline>
          <Select label="Total or category" name="source">
            {totals.map(({ source, title }) => (
              <option key={source} value={source}>
                {title}
              </option>
            ))}
          </Select>
        </ApiForm>
      </Section>
    </Card>
  );
}
