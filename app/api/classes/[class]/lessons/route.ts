import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { lessonRulesSchema, setLessonRules } from '@/lib/classroom/classes/lesson-rules.ts';

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  setLessonRules(staff, (await bodyOf(request, lessonRulesSchema)).rules),
);
