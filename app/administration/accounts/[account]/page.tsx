import { currentOrigin, orNotFound, signedInAt } from '@/app/request.ts';
import { reachOf } from '@/lib/classroom/accounts/address.ts';
import { accountDetails } from '@/lib/classroom/accounts/directory.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { holdingsOf } from '@/lib/classroom/enrolment/hand-over.ts';
import { AccountPage } from '@/lib/ui/teach/administration/account-page.tsx';

export const metadata = { title: 'An account' };

export default async function Page({ params }: { params: Promise<{ account: string }> }) {
  const { account: id } = await params;
  const viewer = await signedInAt(`/administration/accounts/${id}`, isAdministrator);
  return (
    <AccountPage
      account={await orNotFound(accountDetails(id))}
      holdings={await holdingsOf(viewer, id)}
      isOwn={id === viewer.id}
      reach={reachOf(await currentOrigin())}
    />
  );
}
