import { redirect } from 'next/navigation';
import { overviewFor } from '@/lib/classroom/attempts/overview.ts';
import { StudentAssignment } from '@/lib/ui/learn/assignments/student-assignment.tsx';
import { type AssignmentProps, visit } from './request.ts';

export const generateMetadata = async (props: AssignmentProps) => ({ title: (await visit(props)).assignment.title });

export default async function Page(props: AssignmentProps) {
  const { assignment, student } = await visit(props);
  if (!student) redirect(`/teach/${assignment.classId}/assignments/${assignment.id}`);
  const now = new Date();
  return (
    <StudentAssignment overview={await overviewFor(student.seat, assignment, now)} itsClass={student.class} now={now} />
  );
}
