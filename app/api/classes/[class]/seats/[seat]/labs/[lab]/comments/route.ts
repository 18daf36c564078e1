import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { readableCourse } from '@/lib/classroom/courses/access.ts';
import { labCommentSchema } from '@/lib/classroom/progress/comments.ts';
import { commentOnLab } from '@/lib/classroom/progress/student-progress.ts';

export const POST = forStaff<{ seat: string; lab: string }>('mark', async ({ request, params, staff }) => {
  const course = await readableCourse(staff.viewer, staff.class.course);
  return commentOnLab(staff, course, params, await bodyOf(request, labCommentSchema));
});
