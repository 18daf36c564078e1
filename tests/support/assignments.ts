// Assignments for vitest, in a class made with `makeClass({ course: 'exam-hall' })`.

import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { createAssignment } from '@/lib/classroom/teaching/assignments.ts';
import { sourceSchema } from '@/lib/classroom/teaching/source.ts';
import { MIDTERM } from './exam-hall.ts';

export * from './exam-hall.ts';

export const assign = ({ staff }, source: object = MIDTERM, settings = {}) =>
  createAssignment(staff, sourceSchema.parse(source), settingsSchema.parse({ title: 'Work', ...settings }));
