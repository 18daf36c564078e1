import { currentListedCourses, currentViewer } from '@/app/request.ts';
import { vendorUrl } from '@/lib/hosts/node/installation.ts';
import { NEW_LAB_HREF } from '@/lib/ui/author/labs/address.ts';
import { BrowserNotice } from '@/lib/ui/kit/browser-notice.tsx';
import { Playground } from '@/lib/ui/playground/playground.tsx';
import { topicsOf } from '@/lib/ui/workbench/lab/lab-site.ts';

export const metadata = { title: 'Playground' };

export default async function Page() {
  // Where two courses explain one topic, the first is linked.
  const topics = Object.assign({}, ...(await currentListedCourses()).map(topicsOf).reverse());
  const viewer = await currentViewer();
  return (
    <main id="main" tabIndex={-1}>
      <BrowserNotice />
      <Playground
        runnerUrl={vendorUrl('runner')}
        editorUrl={vendorUrl('editor')}
        topics={topics}
        newLabHref={viewer?.isAuthor ? NEW_LAB_HREF : undefined}
        viewerId={viewer?.id ?? null}
      />
    </main>
  );
}
