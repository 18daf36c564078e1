import type { OutageNotice as Notice } from '../../../../classroom/attempts/outages.ts';
import { can, type StaffAccess } from '../../../../classroom/classes/access.ts';
import { assignmentPath } from '../../../../classroom/gradebook/paths.ts';
import { counted } from '../../../../words/counted.ts';
import { ApiButton } from '../../../kit/api-form.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Note } from '../../../kit/status.tsx';
import { Time } from '../../../kit/time.tsx';

const MOST_NAMED = 100;

const NO_TIME_BACK = {
  title: 'Give no time back?',
  text: 'Answers and solutions will follow their settings again, so students may see them at once.',
  action: 'Give no time back',
};

/** On every page of the class, until staff have dealt with it. */
export function OutageNotice({ staff, notice }: { staff: StaffAccess; notice: Notice }) {
  const { id, title, outages, students, seen } = notice;
  const { id: classId, timeZone } = staff.class;
  const button = { method: 'POST', path: `classes/${classId}/assignments/${id}/outage`, size: 'small' } as const;
  const named = students.slice(0, MOST_NAMED).map(({ name, minutes }) => `${name} (${minutes} min)`);
  return (
    <Note tone="warn" role="status">
      <Stack>
        <p>
          <strong>
            The site was down when <PageLink href={assignmentPath({ id, classId }, 'live')}>{title}</PageLink> ended.
          </strong>{' '}
          It was down{' '}
          {outages.map(({ from, to }, index) => (
            <span key={+from}>
              {index > 0 && ', and '}from <Time at={from} zone={timeZone} /> to <Time at={to} zone={timeZone} />
            </span>
          ))}
          . Answers and solutions are held until you choose. Time that you give back starts at once, so tell the
          students first.
        </p>
        {students.length > 0 && (
          <details>
            <summary>{counted(students.length, 'student')} lost time</summary>
            {named.join(', ')}
            {students.length > MOST_NAMED && `, and ${students.length - MOST_NAMED} more`}.
          </details>
        )}
        <Row>
          <ApiButton {...button} variant="primary" body={{ givesTimeBack: true, seen }}>
            Give the time back
          </ApiButton>
          {can(staff, 'edit') && (
            <ApiButton {...button} body={{ givesTimeBack: false, seen }} confirm={NO_TIME_BACK}>
              Give no time back
            </ApiButton>
          )}
        </Row>
      </Stack>
    </Note>
  );
}
