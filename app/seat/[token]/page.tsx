import { redirect } from 'next/navigation';
import { currentViewer } from '@/app/request.ts';
import { DISABLED, isDisabled } from '@/lib/classroom/accounts/disabled.ts';
import { findSeatByToken } from '@/lib/classroom/enrolment/seat-links.ts';
import { DeadLinkPage, SeatPage } from '@/lib/ui/site/account/arrival-pages.tsx';

export const metadata = { title: 'Join a class', robots: 'noindex' };

export default async function Page({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const [viewer, seat] = [await currentViewer(), await findSeatByToken(token)];
  if (!seat)
    return (
      <DeadLinkPage lead="It may have been replaced, or cut short in the mail. Ask your instructor for a new one." />
    );
  if (!seat.userId) return <SeatPage viewer={viewer} token={token} classTitle={seat.class.title} name={seat.name} />;
  if (seat.userId === viewer?.id) redirect(`/classes/${seat.classId}`);
  if (await isDisabled(seat.userId)) return <DeadLinkPage title="This seat has been claimed" lead={DISABLED} />;
  const lead = 'If that was you, sign in with the account that you used. If it was not, tell your instructor.';
  return <DeadLinkPage title="This seat has been claimed" lead={lead} />;
}
