import { currentViewer } from '@/app/request.ts';
import { JoinPage } from '@/lib/ui/site/account/arrival-pages.tsx';

export const metadata = { title: 'Join a class' };

export default async function Page() {
  return <JoinPage viewer={await currentViewer()} path="/join" />;
}
