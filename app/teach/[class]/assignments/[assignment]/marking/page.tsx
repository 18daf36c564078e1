import { markingOf, markingQuerySchema } from '@/lib/classroom/gradebook/marking.ts';
import { MarkingPage } from '@/lib/ui/gradebook/marks/marking-page.tsx';
import { type AfterwardsProps, afterwardsPage } from '../afterwards.ts';

export const metadata = { title: 'Marking' };

export default async function Page(props: AfterwardsProps) {
  const { assignment, query } = await afterwardsPage(props, markingQuerySchema, 'mark');
  return <MarkingPage assignment={assignment} marking={await markingOf(assignment, query)} query={query} />;
}
