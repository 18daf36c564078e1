import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import type { ColumnReport } from '../../../classroom/lti/report.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { PageHeading } from '../../kit/page.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { lmsPath } from './paths.ts';
import { ScoreTable } from './score-table.tsx';
import { REFRESH_MS } from './states.ts';

export function ColumnPage({ staff, column }: { staff: StaffAccess; column: ColumnReport }) {
  const [{ id, timeZone }, { title, lms, scores }] = [staff.class, column];
  const canSend = can(staff, 'edit') && !column.isOrphan;
  const again = canSend && scores.length > 0 && (
    <ApiButton
      method="POST"
      path={lmsPath(id, `/columns/${column.id}/resend`)}
      body={{}}
      confirm={{
        title: 'Send all these scores again?',
        text: `They replace the grades in ${lms}, including any that someone has changed there.`,
        action: 'Send again',
      }}
    >
      Send all again
    </ApiButton>
  );
  return (
    <>
      <Refresh everyMs={scores.some(({ dueAt }) => dueAt) ? REFRESH_MS.busy : REFRESH_MS.idle} />
      <PageHeading
        title={title}
        lead={`What Warren has sent to ${lms}.`}
        back={{ href: `/teach/${id}/lms`, label: 'LMS' }}
        actions={again}
      />
      {scores.length === 0 ? (
        <EmptyState title="Nothing has been sent yet">
          A score is sent once its student can see it in Warren.
        </EmptyState>
      ) : (
        <ScoreTable label="Scores" scores={scores} itsClass={{ id, timeZone }} canSend={canSend} />
      )}
    </>
  );
}
