import type { LmsTrouble } from '../../../classroom/lti/report.ts';
import { counted } from '../../../words/counted.ts';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';

export function TroubleNotice({ classId, trouble }: { classId: string; trouble: LmsTrouble }) {
  const { failed, doubtful, isStopped } = trouble;
  return (
    <Note tone="warn">
      {isStopped &&
        'This site was restored from a backup. No scores go to the LMS until its administrator resumes syncing. '}
      {failed > 0 && `${counted(failed, 'score')} could not be sent to the LMS. `}
      {doubtful > 0 && `You need to confirm the seat of ${counted(doubtful, 'student')} from the LMS. `}
      {failed + doubtful > 0 && <PageLink href={`/teach/${classId}/lms`}>See the LMS page</PageLink>}
    </Note>
  );
}
