import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forUnit, namesSchema } from '@/app/api/studio/for-authors.ts';
import { createUnit } from '@/lib/authoring/studio/create.ts';

export const POST = forUnit(async ({ request, viewer, unit }) => {
  const { kind, ...names } = await bodyOf(request, namesSchema.extend({ kind: z.enum(['lesson', 'assessment']) }));
  return { folder: await createUnit(viewer.id, unit.course, kind, names) };
});
