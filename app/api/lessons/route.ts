import { forSignedIn } from '@/app/api/endpoint.ts';
import { readableCourses } from '@/lib/classroom/courses/access.ts';
import { courseView, lessonsOf } from '@/lib/ui/learn/course/course-view.ts';

export const GET = forSignedIn(async ({ viewer }) =>
  (await readableCourses(viewer)).flatMap((course) => lessonsOf(courseView(course))),
);
