import { redirect } from 'next/navigation';
import { withoutClosed } from '@/lib/classroom/classes/lesson-rules.ts';
import { isDemo } from '@/lib/classroom/demo/mode.ts';
import { courseView } from '@/lib/ui/learn/course/course-view.ts';
import { HomePage } from '@/lib/ui/site/home/home-page.tsx';
import { currentClosedLessons, currentListedCourses, currentViewer } from './request.ts';

export default async function Page() {
  if (isDemo() && !(await currentViewer())) redirect('/demo');
  const closed = await currentClosedLessons();
  const courses = (await currentListedCourses()).map((course) => courseView(withoutClosed(course, closed)));
  return <HomePage signedIn={(await currentViewer()) !== null} courses={courses} />;
}
