import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { loadDraft, published, type StudioDraft, saveDraft } from '@/lib/authoring/studio/drafts.ts';
import { draftedOutline, outlineChangeSchema, writeOutline } from '@/lib/authoring/studio/outline.ts';
import { type Unit, unitAt } from '@/lib/authoring/studio/units.ts';

const name = 'course.yaml';

const asOutline = (unit: Unit, { text, base, revision }: StudioDraft) => ({
  base,
  revision,
  outline: draftedOutline(text, published(unit, name).text),
});

export const GET = forUnit(async ({ viewer, unit: { course } }) => {
  const unit = unitAt(course, '');
  return asOutline(unit, await loadDraft(viewer.id, unit, name));
});

export const PUT = forUnit(async ({ request, viewer, unit: { course } }) => {
  const { outline, ...change } = await bodyOf(request, outlineChangeSchema);
  const unit = unitAt(course, '');
  const text = writeOutline(published(unit, name).text, outline);
  const reply = await saveDraft(viewer.id, unit, { ...change, name, text });
  return reply.saved ? reply : { ...reply, theirs: asOutline(unit, reply.theirs) };
});
