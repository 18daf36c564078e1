import { currentListedCourses } from '@/app/request.ts';
import { DrillsPage } from '@/lib/ui/learn/drills/drills-page.tsx';

export const metadata = { title: 'On-call drills' };

export default async function Page() {
  return <DrillsPage courses={await currentListedCourses()} />;
}
