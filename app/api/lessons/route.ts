import { forSignedIn } from '@/app/api/endpoint.ts';
import { listCourses } from '@/lib/content/catalog.ts';
import { courseView, lessonsOf } from '@/lib/ui/learn/course/course-view.ts';

export const GET = forSignedIn(async () => listCourses().flatMap((course) => lessonsOf(courseView(course))));
