import { redirect } from 'next/navigation';
import { currentViewer, nextPath, type WithNext } from '@/app/request.ts';
import { isAnyLmsRegistered } from '@/lib/classroom/accounts/lms-providers.ts';
import { SignInPage } from '@/lib/ui/site/account/account-pages.tsx';

export const metadata = { title: 'Sign in' };

export default async function Page(props: WithNext) {
  const next = await nextPath(props);
  return (await currentViewer()) ? redirect(next) : <SignInPage hasLms={await isAnyLmsRegistered()} next={next} />;
}
