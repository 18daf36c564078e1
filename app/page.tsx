import { redirect } from 'next/navigation';
import { isDemo } from '@/lib/classroom/accounts/demo-mode.ts';
import { withoutClosed } from '@/lib/classroom/courses/lesson-rules.ts';
import { courseView } from '@/lib/ui/learn/course/course-view.ts';
import { HomePage } from '@/lib/ui/site/home/home-page.tsx';
import { currentClosedLessons, currentListedCourses, currentViewer } from './request.ts';

export default async function Page() {
  if (isDemo() && !(await currentViewer())) redirect('/demo');
  const closed = await currentClosedLessons();
  const courses = (await currentListedCourses()).map((course) => courseView(withoutClosed(course, closed)));
  return <HomePage signedIn={(await currentViewer()) !== null} courses={courses} />;
}
