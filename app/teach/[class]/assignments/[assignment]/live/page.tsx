import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { liveView } from '@/lib/classroom/gradebook/live.ts';
import { LivePage } from '@/lib/ui/gradebook/live/live-page.tsx';
import { type AfterwardsProps, afterwardsPage } from '../afterwards.ts';

export const metadata = { title: 'Live' };

export default async function Page(props: AfterwardsProps) {
  const { staff, assignment, query } = await afterwardsPage(props, listingSchema);
  const view = await liveView(assignment, query);
  return <LivePage assignment={assignment} zone={staff.class.timeZone} view={view} query={query} />;
}
