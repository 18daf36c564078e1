import { editableCourses } from '@/lib/classroom/courses/access.ts';
import { CoursesPage } from '@/lib/ui/author/studio/courses-page.tsx';
import { authorPage } from './author.ts';

export const metadata = { title: 'Studio' };

export default async function Page() {
  return <CoursesPage courses={await editableCourses(await authorPage())} />;
}
