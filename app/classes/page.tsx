import { courseChoices, currentCourses, signedInAt } from '@/app/request.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { banksSharedWith } from '@/lib/classroom/bank/sharing.ts';
import { classesOf } from '@/lib/classroom/classes/classes.ts';
import { ClassesPage } from '@/lib/ui/teach/classes/classes-page.tsx';

export const metadata = { title: 'Your classes' };

export default async function Page() {
  const viewer = await signedInAt('/classes');
  const titles = Object.fromEntries((await currentCourses()).map(({ id, title }) => [id, title]));
  const classes = await classesOf(viewer);
  // The header offers the bank only to instructors, so that no student's page has to ask.
  const assists = !canTeach(viewer) && classes.some(({ as }) => as === 'assistant');
  const hasSharedBank = assists && (await banksSharedWith(viewer.id)).length > 0;
  return (
    <ClassesPage
      titles={titles}
      viewer={viewer}
      classes={classes}
      hasSharedBank={hasSharedBank}
      courses={await courseChoices()}
    />
  );
}
