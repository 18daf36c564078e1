import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { visibilitySchema } from '@/lib/authoring/studio/visibility.ts';
import { changeVisibility } from '@/lib/classroom/courses/visibility.ts';

export const PATCH = forUnit(async ({ request, viewer, unit }) =>
  changeVisibility(viewer, unit, await bodyOf(request, visibilitySchema)),
);
