import { currentViewer } from '@/app/request.ts';
import { vendorUrl } from '@/lib/hosts/node/installation.ts';
import { BrowserNotice } from '@/lib/ui/kit/browser-notice.tsx';
import { Playground } from '@/lib/ui/playground/playground.tsx';
import { surroundings } from './surroundings.ts';

export const metadata = { title: 'Playground' };

export default async function Page() {
  const viewer = await currentViewer();
  return (
    <main id="main" tabIndex={-1}>
      <BrowserNotice />
      <Playground {...(await surroundings())} editorUrl={vendorUrl('editor')} viewerId={viewer?.id ?? null} />
    </main>
  );
}
