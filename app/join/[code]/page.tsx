import { currentViewer } from '@/app/request.ts';
import { JoinPage } from '@/lib/ui/site/account/arrival-pages.tsx';

export const metadata = { title: 'Join a class', robots: 'noindex' };

/** The code is only filled in. Looking it up here would be a way round the limit on guesses. */
export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return <JoinPage viewer={await currentViewer()} path={`/join/${encodeURIComponent(code)}`} code={code} />;
}
