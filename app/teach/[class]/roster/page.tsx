import { type ClassProps, staffPage } from '@/app/request.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { listRequests } from '@/lib/classroom/enrolment/joining.ts';
import { listSeats } from '@/lib/classroom/enrolment/seats.ts';
import { lateJoiners } from '@/lib/classroom/teaching/late-joiner.ts';
import { LateJoinersNote } from '@/lib/ui/teach/assignments/late-joiners-note.tsx';
import { RosterPage } from '@/lib/ui/teach/roster/roster-page.tsx';

export const metadata = { title: 'Roster' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const [seats, requests] = [await listSeats(staff), await listRequests(staff)];
  const classId = staff.class.id;
  const joiners = can(staff, 'extend') ? await lateJoiners(classId, await assignmentsOf(classId)) : [];
  return (
    <>
      <LateJoinersNote classId={classId} students={joiners} />
      <RosterPage classId={classId} seats={seats} requests={requests} isInstructor={can(staff, 'edit')} />
    </>
  );
}
