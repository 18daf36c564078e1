import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { resultsOf } from '@/lib/classroom/gradebook/results.ts';
import { ResultsPage } from '@/lib/ui/teach/gradebook/work/results-page.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Results' };

export default async function Page(props: AssignmentProps & WithQuery) {
  const { staff, assignment } = await assignmentPage(props);
  const query = listingSchema.parse(await props.searchParams);
  const results = await resultsOf(assignment, query);
  return <ResultsPage of={staff.class} results={results} query={query} canExport={can(staff, 'export')} />;
}
