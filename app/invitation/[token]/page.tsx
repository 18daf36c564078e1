import { currentViewer } from '@/app/request.ts';
import { findInvitation } from '@/lib/classroom/enrolment/invitations.ts';
import { DeadLinkPage, InvitationPage } from '@/lib/ui/site/account/arrival-pages.tsx';

export const metadata = { title: 'Invitation', robots: 'noindex' };

export default async function Page({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const invitation = await findInvitation(token);
  if (!invitation)
    return <DeadLinkPage lead="It has been used, withdrawn or replaced, or has expired. Ask for a new one." />;
  return <InvitationPage viewer={await currentViewer()} token={token} invitation={invitation} />;
}
