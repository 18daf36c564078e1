import { courseChoices, currentCourses, signedInAt } from '@/app/request.ts';
import { classesOf } from '@/lib/classroom/classes/classes.ts';
import { ClassesPage } from '@/lib/ui/teach/classes/classes-page.tsx';

export const metadata = { title: 'Your classes' };

export default async function Page() {
  const viewer = await signedInAt('/classes');
  const titles = Object.fromEntries((await currentCourses()).map(({ id, title }) => [id, title]));
  return (
    <ClassesPage titles={titles} viewer={viewer} classes={await classesOf(viewer)} courses={await courseChoices()} />
  );
}
