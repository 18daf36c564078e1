import { findSignInLink } from '@/lib/classroom/sso/sign-in-links.ts';
import { DeadLinkPage, SignInLinkPage } from '@/lib/ui/site/account/arrival-pages.tsx';

export const metadata = { title: 'Sign in', robots: 'noindex' };

export default async function Page({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const link = await findSignInLink(token);
  if (!link) return <DeadLinkPage lead="A sign-in link works once, within an hour. Ask for a new one." />;
  return <SignInLinkPage token={token} login={link.user.username} />;
}
