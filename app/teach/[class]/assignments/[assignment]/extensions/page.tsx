import { termsFor } from '@/lib/classroom/assignments/terms.ts';
import { extensionsOf } from '@/lib/classroom/teaching/extensions.ts';
import { Section } from '@/lib/ui/kit/page.tsx';
import { Extensions } from '@/lib/ui/teach/assignments/extensions.tsx';
import { AddedMinutes } from '@/lib/ui/teach/assignments/minutes.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Extensions' };

export default async function Page(props: AssignmentProps) {
  const { staff, assignment, path } = await assignmentPage(props, 'extend');
  const students = (await extensionsOf(assignment)).map((one) => ({
    ...one,
    terms: termsFor(assignment, one.seat, one.extension),
  }));
  return (
    <Section
      title="Extensions"
      lead="Each student’s own dates, with their section, extension and extra time. Extra time for every assignment is set on the roster."
    >
      <AddedMinutes path={`classes/${path}`} minutes={assignment.addedMinutes} />
      <Extensions classId={staff.class.id} students={students} path={`classes/${path}`} zone={staff.class.timeZone} />
    </Section>
  );
}
