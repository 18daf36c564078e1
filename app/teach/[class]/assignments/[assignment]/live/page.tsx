import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { liveView } from '@/lib/classroom/gradebook/live.ts';
import { LivePage } from '@/lib/ui/teach/gradebook/live/live-page.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Live' };

export default async function Page(props: AssignmentProps & WithQuery) {
  const { staff, assignment } = await assignmentPage(props);
  const query = listingSchema.parse(await props.searchParams);
  const view = await liveView(assignment, query);
  return <LivePage assignment={assignment} zone={staff.class.timeZone} view={view} query={query} />;
}
