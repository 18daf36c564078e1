import type { Metadata } from 'next';
import { signedInAt } from '@/app/request.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { builtQuizzes } from '@/lib/classroom/bank/assignable.ts';
import { listQuestions } from '@/lib/classroom/bank/questions.ts';
import { labChoices } from '@/lib/classroom/bank/sources.ts';
import { teachableCourses } from '@/lib/classroom/courses/access.ts';
import { BankPage } from '@/lib/ui/teach/bank/bank-page.tsx';

export const metadata: Metadata = { title: 'Question bank' };

export default async function Bank() {
  const viewer = await signedInAt('/bank', canTeach);
  const taught = await teachableCourses(viewer);
  const courses = taught.map(async (course) => ({
    id: course.id,
    title: course.title,
    quizzes: await builtQuizzes(viewer.id, course),
  }));
  const labs = (await Promise.all(taught.map(labChoices))).flat();
  return <BankPage entries={await listQuestions(viewer.id)} courses={await Promise.all(courses)} labs={labs} />;
}
