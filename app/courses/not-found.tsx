import { currentViewer } from '@/app/request.ts';
import { MissingCourse } from '@/lib/ui/learn/course/missing-course.tsx';

export default async function NotFound() {
  return <MissingCourse isGuest={(await currentViewer()) === null} />;
}
