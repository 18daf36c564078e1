import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { editLessonRules } from '@/lib/classroom/courses/lesson-rules.ts';
import { editSchema } from '@/lib/classroom/edits.ts';

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  editLessonRules(staff, await bodyOf(request, editSchema)),
);
