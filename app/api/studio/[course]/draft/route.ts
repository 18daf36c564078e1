import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { saveDraft } from '@/lib/authoring/studio/drafts.ts';
import { discard } from '@/lib/authoring/studio/publish.ts';
import { Refusal } from '@/lib/classroom/refusal.ts';

const changeSchema = z.object({
  name: z.string(),
  text: z.string().refine((text) => !text.includes('\0'), 'A file cannot hold the character NUL.'),
  base: z.string().max(64),
  revision: z.int().optional(),
});

export const PUT = forUnit(async ({ request, viewer, unit }) => {
  if (unit.kind === 'outline') throw new Refusal(400, 'The outline is not edited as text.');
  return saveDraft(viewer.id, unit, await bodyOf(request, changeSchema));
});

export const DELETE = forUnit(async ({ viewer, unit }) => {
  await discard(viewer.id, unit);
  return {};
});
