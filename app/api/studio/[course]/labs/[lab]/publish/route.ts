import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forLab } from '@/app/api/studio/for-lab.ts';
import { publishLab } from '@/lib/authoring/studio/labs/publish.ts';
import { line } from '@/lib/classroom/classes/fields.ts';

const publicationSchema = z.object({
  revision: z.int(),
  to: z.union([z.object({ home: z.string() }), z.object({ newTest: line('The test’s title', 200) })]).optional(),
});

export const POST = forLab(async ({ request, viewer, lab }) => {
  const { revision, to } = await bodyOf(request, publicationSchema);
  return publishLab(viewer, lab, revision, to);
});
