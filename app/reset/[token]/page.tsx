import { DISABLED } from '@/lib/classroom/accounts/disabled.ts';
import { findReset } from '@/lib/classroom/accounts/resets.ts';
import { DeadLinkPage, ResetPage } from '@/lib/ui/site/account/arrival-pages.tsx';

export const metadata = { title: 'New password', robots: 'noindex' };

export default async function Page({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const reset = await findReset(token);
  if (!reset) return <DeadLinkPage lead="A reset link works once, within two days. Ask for a new one." />;
  if (reset.user.disabledAt) return <DeadLinkPage lead={DISABLED} />;
  return <ResetPage token={token} login={reset.user.username} />;
}
