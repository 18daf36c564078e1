import { headers } from 'next/headers';
import { signedInAt } from '@/app/request.ts';
import { hasPassword } from '@/lib/classroom/accounts/identities.ts';
import { identitiesOf } from '@/lib/classroom/accounts/identity-list.ts';
import { endsWithBrowser } from '@/lib/classroom/accounts/session-length.ts';
import { mayLinkSso } from '@/lib/classroom/sso/newcomer.ts';
import { AccountPage } from '@/lib/ui/site/account/account-pages.tsx';

export const metadata = { title: 'Account' };

export default async function Page() {
  const viewer = await signedInAt('/account');
  const request = new Headers(await headers());
  return (
    <AccountPage
      viewer={viewer}
      mayLinkSso={await mayLinkSso(viewer, request)}
      endsWithBrowser={await endsWithBrowser(request)}
      hasPassword={await hasPassword(viewer.id)}
      identities={await identitiesOf(viewer)}
    />
  );
}
