import { redirect } from 'next/navigation';
import { lessonHref } from '@/app/request.ts';
import { lessonProgressOf } from '@/lib/classroom/attempts/lesson-progress.ts';
import { REMOVED } from '@/lib/classroom/attempts/own.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { Removed } from '@/lib/ui/learn/assignments/removed.tsx';
import { StudentAssignment } from '@/lib/ui/learn/assignments/student-assignment.tsx';
import { type AssignmentProps, visit } from './request.ts';

export const generateMetadata = async (props: AssignmentProps) => ({ title: (await visit(props)).assignment.title });

export default async function Page(props: AssignmentProps) {
  const { assignment, student, isRemoved } = await visit(props);
  if (isRemoved) return <Removed title={assignment.title} message={REMOVED} />;
  if (!student) redirect(`/teach/${assignment.classId}/assignments/${assignment.id}`);
  const now = new Date();
  const [overview, progress] = await Promise.all([
    overviewFor(student.seat, assignment, now),
    lessonProgressOf(student, assignment, now),
  ]);
  const href = await lessonHref(student.class.course, overview.lesson);
  return (
    <StudentAssignment lessonHref={href} overview={overview} progress={progress} itsClass={student.class} now={now} />
  );
}
