import { signedInAt } from '@/app/request.ts';
import { findAccounts } from '@/lib/classroom/accounts/directory.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { AccountsPage } from '@/lib/ui/teach/administration/accounts-page.tsx';

export const metadata = { title: 'Accounts' };

export default async function Page({ searchParams }: { searchParams: Promise<object> }) {
  await signedInAt('/administration/accounts', isAdministrator);
  return <AccountsPage {...(await findAccounts(listingSchema.parse(await searchParams)))} />;
}
