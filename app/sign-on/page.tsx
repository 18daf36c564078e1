import { headers } from 'next/headers';
import { newcomerView } from '@/lib/classroom/sso/newcomer.ts';
import { DeadLinkPage } from '@/lib/ui/site/account/arrival-pages.tsx';
import { NewcomerPage } from '@/lib/ui/site/account/newcomer-page.tsx';

export const metadata = { title: 'Your account', robots: 'noindex' };

export default async function Page() {
  const newcomer = await newcomerView(new Headers(await headers()));
  if (!newcomer)
    return <DeadLinkPage title="This page has expired" lead="If you are not signed in yet, sign in again." />;
  return <NewcomerPage {...newcomer} />;
}
