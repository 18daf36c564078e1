import { type ClassProps, staffPage } from '@/app/request.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { listRequests } from '@/lib/classroom/classes/joining.ts';
import { listSeats } from '@/lib/classroom/classes/seats.ts';
import { RosterPage } from '@/lib/ui/teach/roster/roster-page.tsx';

export const metadata = { title: 'Roster' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const [seats, requests] = [await listSeats(staff), await listRequests(staff)];
  return <RosterPage classId={staff.class.id} seats={seats} requests={requests} isInstructor={can(staff, 'edit')} />;
}
