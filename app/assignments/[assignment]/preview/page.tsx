import { randomInt } from 'node:crypto';
import { notFound } from 'next/navigation';
import { currentLabSite } from '@/app/request.ts';
import { loadSnapshot, sizeOf } from '@/lib/classroom/assignments/snapshots.ts';
import { termsFor } from '@/lib/classroom/assignments/terms.ts';
import { shownPaper } from '@/lib/classroom/keys/shown.ts';
import { Facts } from '@/lib/ui/learn/assignments/facts.tsx';
import { Trying } from '@/lib/ui/learn/attempt/trying.tsx';
import { type AssignmentProps, visit } from '../request.ts';

export const metadata = { title: 'View as student' };

export default async function Page(props: AssignmentProps) {
  const { assignment, staff } = await visit(props);
  const { course, timeZone: zone } = (staff ?? notFound()).class;
  const { id, classId, title, rules, source, snapshot: version } = assignment;
  const terms = termsFor(assignment, { section: null, extraTime: 1 });
  const seed = randomInt(2 ** 31 - 1);
  return (
    <Trying
      {...{ title, zone, version, seed }}
      isLab={source.kind === 'lab'}
      number={1}
      allowed={terms.attempts}
      latePenalty={rules.latePenalty}
      timeLimitMs={terms.timeLimitMs}
      site={await currentLabSite(course)}
      paper={await shownPaper({ assignmentId: id, hash: version }, seed)}
      gradeAt={`classes/${classId}/assignments/${id}/preview`}
      back={{ href: `/teach/${classId}/assignments/${id}`, label: 'Back to the staff view' }}
    >
      <Facts terms={terms} rules={rules} size={sizeOf(await loadSnapshot(version))} kind={source.kind} zone={zone} />
    </Trying>
  );
}
