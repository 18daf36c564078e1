import { currentCourses } from '@/app/request.ts';
import { CoursesPage } from '@/lib/ui/author/studio/courses-page.tsx';
import { authorPage } from './author.ts';

export const metadata = { title: 'Studio' };

export default async function Page() {
  await authorPage();
  return <CoursesPage courses={currentCourses()} />;
}
