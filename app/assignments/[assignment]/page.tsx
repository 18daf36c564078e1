import { redirect } from 'next/navigation';
import { lessonHref } from '@/app/request.ts';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { lessonProgressOf } from '@/lib/classroom/attempts/lesson-progress.ts';
import { REMOVED } from '@/lib/classroom/attempts/own.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { PrefetchLab } from '@/lib/ui/learn/assignments/prefetch-lab.tsx';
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
  const { labs } = await loadSnapshot(assignment.snapshot);
  const isYetToStart = !progress && overview.phase !== 'closed' && overview.attempts.length === 0;
  return (
    <>
      <StudentAssignment lessonHref={href} overview={overview} progress={progress} itsClass={student.class} now={now} />
      {isYetToStart && Object.keys(labs).length > 0 && <PrefetchLab />}
    </>
  );
}
