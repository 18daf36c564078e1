import { BROWSERS_SEEN } from '../../../classroom/assignments/wording.ts';
import { BrowserNotice } from '../../kit/browser-notice.tsx';
import { Card, Muted, Page, PageHeading } from '../../kit/page.tsx';
import { Time } from '../../kit/time.tsx';
import { CodeForm } from '../attempt/code-form.tsx';

interface Props {
  title: string;
  attempt: { id: string; assignmentId: string; endsAt: Date | null };
  zone: string;
}

/** In place of the questions of a running attempt, until this browser has given the start code. */
export function OtherBrowser({ title, attempt: { id, assignmentId, endsAt }, zone }: Props) {
  return (
    <Page narrow>
      <PageHeading title={title} back={{ href: `/assignments/${assignmentId}`, label: 'About this assignment' }} />
      <Card>
        <p>
          <strong>You started this attempt in another browser.</strong> Enter the start code to continue here, with
          every answer that was saved.{' '}
          {endsAt && (
            <>
              The clock is still running, and the attempt ends <Time at={endsAt} zone={zone} />.
            </>
          )}
        </p>
        <BrowserNotice />
        <CodeForm attemptId={id} />
        <Muted>{BROWSERS_SEEN}</Muted>
      </Card>
    </Page>
  );
}
