import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { findTeachableCourse } from '@/lib/classroom/courses/access.ts';
import { holdsKeysFrom } from '@/lib/classroom/keys/keys.ts';
import { regradeForm, regradeQuerySchema } from '@/lib/classroom/regrade/versions.ts';
import { KeysHeld } from '@/lib/ui/teach/gradebook/keys-held.tsx';
import { RegradePage } from '@/lib/ui/teach/gradebook/regrade/regrade-page.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Regrade' };

export default async function Page(props: AssignmentProps & WithQuery) {
  const { staff, assignment } = await assignmentPage(props, 'regrade');
  if (await holdsKeysFrom(staff.viewer.id, assignment)) return <KeysHeld />;
  const query = regradeQuerySchema.parse(await props.searchParams);
  const course = await findTeachableCourse(staff.viewer, staff.class.course);
  return (
    <RegradePage assignment={assignment} form={await regradeForm(assignment, query.version, course)} query={query} />
  );
}
