import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { publish } from '@/lib/authoring/studio/publish.ts';

export const POST = forUnit(async ({ request, viewer, unit }) => {
  const { module } = await bodyOf(request, z.object({ module: z.int().nonnegative().optional() }));
  return { problems: await publish(viewer, unit, module) };
});
