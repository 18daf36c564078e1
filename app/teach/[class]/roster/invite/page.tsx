import { type ClassProps, currentOrigin, staffPage } from '@/app/request.ts';
import { listSeats } from '@/lib/classroom/enrolment/seats.ts';
import { InvitePage } from '@/lib/ui/teach/roster/invite-page.tsx';

export const metadata = { title: 'Invite students' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const seats = (await listSeats(staff)).filter(({ isRemoved }) => !isRemoved);
  const unclaimed = seats.filter(({ account }) => !account).length;
  return <InvitePage staff={staff} origin={await currentOrigin()} seats={seats.length} unclaimed={unclaimed} />;
}
