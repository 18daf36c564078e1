import { currentOrigin, signedInAt } from '@/app/request.ts';
import { reachOf } from '@/lib/classroom/accounts/address.ts';
import { administration } from '@/lib/classroom/accounts/administration.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { AdministrationPage } from '@/lib/ui/teach/administration/administration-page.tsx';

export const metadata = { title: 'Administration' };

export default async function Page() {
  await signedInAt('/administration', isAdministrator);
  return <AdministrationPage site={await administration()} reach={reachOf(await currentOrigin())} />;
}
