import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { markingOf, markingQuerySchema } from '@/lib/classroom/gradebook/marking.ts';
import { holdsKeysFrom } from '@/lib/classroom/keys/keys.ts';
import { KeysHeld } from '@/lib/ui/teach/gradebook/keys-held.tsx';
import { MarkingPage } from '@/lib/ui/teach/gradebook/marks/marking-page.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Marking' };

export default async function Page(props: AssignmentProps & WithQuery) {
  const { staff, assignment } = await assignmentPage(props, 'mark');
  if (await holdsKeysFrom(staff.viewer.id, assignment)) return <KeysHeld />;
  const query = markingQuerySchema.parse(await props.searchParams);
  return <MarkingPage assignment={assignment} marking={await markingOf(assignment, query)} query={query} />;
}
