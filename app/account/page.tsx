import { signedInAt } from '@/app/request.ts';
import { AccountPage } from '@/lib/ui/site/account/account-pages.tsx';

export const metadata = { title: 'Account' };

export default async function Page() {
  return <AccountPage viewer={await signedInAt('/account')} />;
}
