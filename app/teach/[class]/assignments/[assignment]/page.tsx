import { currentOrigin } from '@/app/request.ts';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { workIn } from '@/lib/classroom/teaching/archive.ts';
import { tallyOf } from '@/lib/classroom/teaching/tally.ts';
import { StaffOverview } from '@/lib/ui/teach/assignments/staff-overview.tsx';
import { DeleteSection } from '@/lib/ui/teach/classes/archive.tsx';
import { type AssignmentProps, assignmentPage } from './request.ts';

export const generateMetadata = async (props: AssignmentProps) => ({
  title: (await assignmentPage(props)).assignment.title,
});

export default async function Page(props: AssignmentProps) {
  const { staff, assignment, path } = await assignmentPage(props);
  const { id, classId, title, archivedAt } = assignment;
  const [tally, snapshot] = [await tallyOf(assignment), await loadSnapshot(assignment.snapshot)];
  return (
    <>
      <StaffOverview staff={staff} tally={tally} snapshot={snapshot} origin={await currentOrigin()} />
      {archivedAt && can(staff, 'edit') && (
        <DeleteSection
          thing="assignment"
          {...{ title, path: `classes/${path}`, work: await workIn({ id }), afterwards: `/teach/${classId}` }}
        />
      )}
    </>
  );
}
