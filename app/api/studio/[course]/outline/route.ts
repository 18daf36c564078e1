import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { published, saveDraft } from '@/lib/authoring/studio/drafts.ts';
import { outlineSchema, readOutline, writeOutline } from '@/lib/authoring/studio/outline.ts';
import { unitAt } from '@/lib/authoring/studio/units.ts';

const changeSchema = z.object({ outline: outlineSchema, base: z.string().max(64), revision: z.int().optional() });

export const PUT = forUnit(async ({ request, viewer, unit: { course } }) => {
  const { outline, ...change } = await bodyOf(request, changeSchema);
  const [unit, name] = [unitAt(course, ''), 'course.yaml'];
  const text = writeOutline(published(unit, name).text, outline);
  const reply = await saveDraft(viewer.id, unit, { ...change, name, text });
  if (reply.saved) return reply;
  const { text: theirs, ...rest } = reply.theirs;
  return { ...reply, theirs: { ...rest, outline: readOutline(theirs) } };
});
