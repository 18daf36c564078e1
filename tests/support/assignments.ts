// Assignments for vitest, in a class made with `makeClass({ course: 'exam-hall' })`.
import { createAssignment } from '@/lib/classroom/assignments/assignments.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { sourceSchema } from '@/lib/classroom/assignments/source.ts';
import { MIDTERM } from './exam-hall.ts';

export * from './exam-hall.ts';

export const assign = ({ staff }, source: object = MIDTERM, settings = {}) =>
  createAssignment(staff, sourceSchema.parse(source), settingsSchema.parse({ title: 'Work', ...settings }));
