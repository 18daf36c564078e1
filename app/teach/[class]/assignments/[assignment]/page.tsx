import { currentOrigin } from '@/app/request.ts';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { tallyOf } from '@/lib/classroom/assignments/tally.ts';
import { StaffOverview } from '@/lib/ui/teach/assignments/staff-overview.tsx';
import { type AssignmentProps, assignmentPage } from './request.ts';

export const generateMetadata = async (props: AssignmentProps) => ({
  title: (await assignmentPage(props)).assignment.title,
});

export default async function Page(props: AssignmentProps) {
  const { staff, assignment } = await assignmentPage(props);
  const [tally, snapshot] = [await tallyOf(assignment), await loadSnapshot(assignment.snapshot)];
  return <StaffOverview staff={staff} tally={tally} snapshot={snapshot} origin={await currentOrigin()} />;
}
