import { redirect } from 'next/navigation';
import { currentViewer, nextPath, type WithNext } from '@/app/request.ts';
import { isSignUpOpen } from '@/lib/classroom/accounts/site-settings.ts';
import { SignUpPage } from '@/lib/ui/site/account/account-pages.tsx';

export const metadata = { title: 'Sign up' };

export default async function Page(props: WithNext) {
  const next = await nextPath(props);
  return (await currentViewer()) ? redirect(next) : <SignUpPage next={next} isOpen={await isSignUpOpen()} />;
}
