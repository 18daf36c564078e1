import type { Metadata } from 'next';
import { orNotFound, signedInAt } from '@/app/request.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { builtQuizzes } from '@/lib/classroom/bank/assignable.ts';
import { listQuestions } from '@/lib/classroom/bank/questions.ts';
import { mustHaveAnyBank, sharingOf } from '@/lib/classroom/bank/sharing.ts';
import { labChoices, sharedEntries } from '@/lib/classroom/bank/sources.ts';
import { teachableCourses } from '@/lib/classroom/courses/access.ts';
import { BankPage, SharedBanksPage } from '@/lib/ui/teach/bank/bank-page.tsx';

export const metadata: Metadata = { title: 'Question bank' };

export default async function Bank() {
  const viewer = await signedInAt('/bank');
  await orNotFound(mustHaveAnyBank(viewer));
  const shared = await sharedEntries(viewer.id);
  if (!canTeach(viewer)) return <SharedBanksPage entries={shared} />;
  const taught = await teachableCourses(viewer);
  const courses = taught.map(async (course) => ({
    id: course.id,
    title: course.title,
    quizzes: await builtQuizzes(viewer.id, course),
  }));
  const labs = (await Promise.all(taught.map(labChoices))).flat();
  return (
    <BankPage
      sharing={await sharingOf(viewer.id)}
      entries={[...(await listQuestions(viewer.id)), ...shared]}
      courses={await Promise.all(courses)}
      labs={labs}
    />
  );
}
