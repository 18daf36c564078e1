import { courseChoices, signedInAt } from '@/app/request.ts';
import { classesOf } from '@/lib/classroom/classes/classes.ts';
import { ClassesPage } from '@/lib/ui/teach/classes/classes-page.tsx';

export const metadata = { title: 'Your classes' };

export default async function Page() {
  const viewer = await signedInAt('/classes');
  return <ClassesPage viewer={viewer} classes={await classesOf(viewer)} courses={courseChoices()} />;
}
