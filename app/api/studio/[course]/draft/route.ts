import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { draftChangeSchema, loadDraft, saveDraft } from '@/lib/authoring/studio/drafts.ts';
import { discard } from '@/lib/authoring/studio/publish.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export const GET = forUnit(({ request, viewer, unit }) =>
  loadDraft(viewer.id, unit, new URL(request.url).searchParams.get('name') ?? ''),
);

export const PUT = forUnit(async ({ request, viewer, unit }) => {
  if (unit.kind === 'outline') throw new Refusal(400, 'The outline is not edited as text.');
  return saveDraft(viewer.id, unit, await bodyOf(request, draftChangeSchema));
});

export const DELETE = forUnit(async ({ viewer, unit }) => {
  await discard(viewer.id, unit);
  return {};
});
