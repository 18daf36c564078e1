import { orNotFound } from '@/app/request.ts';
import { demoTour } from '@/lib/classroom/demo/demo.ts';
import { DemoPage } from '@/lib/ui/site/demo/demo-page.tsx';

export const metadata = { title: 'Demo' };

export default async function Page() {
  return <DemoPage tour={await orNotFound(demoTour())} />;
}
