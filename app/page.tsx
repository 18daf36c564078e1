import { courseView } from '@/lib/ui/course/course-view.ts';
import { HomePage } from '@/lib/ui/home/home-page.tsx';
import { currentCourses, currentViewer } from './request.ts';

export default async function Page() {
  return <HomePage signedIn={(await currentViewer()) !== null} courses={currentCourses().map(courseView)} />;
}
