import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { resultsOf } from '@/lib/classroom/gradebook/results.ts';
import { ResultsPage } from '@/lib/ui/gradebook/work/results-page.tsx';
import { type AfterwardsProps, afterwardsPage } from '../afterwards.ts';

export const metadata = { title: 'Results' };

export default async function Page(props: AfterwardsProps) {
  const { staff, assignment, query } = await afterwardsPage(props, listingSchema);
  return <ResultsPage of={staff.class} results={await resultsOf(assignment, query)} query={query} />;
}
