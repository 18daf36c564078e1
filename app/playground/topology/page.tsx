import { BrowserNotice } from '@/lib/ui/kit/browser-notice.tsx';
import { TopologyPage } from '@/lib/ui/playground/topology/topology-page.tsx';
import { surroundings } from '../surroundings.ts';

export const metadata = { title: 'What can this lose?' };

export default async function Page() {
  return (
    <main id="main" tabIndex={-1}>
      <BrowserNotice />
      <TopologyPage {...(await surroundings())} />
    </main>
  );
}
