import { bodyOf } from '@/app/api/body.ts';
import { forLab } from '@/app/api/studio/for-lab.ts';
import { discardLabDraft, loadLabDraft, saveLabDraft } from '@/lib/authoring/studio/labs/drafts.ts';
import { labChangeSchema } from '@/lib/authoring/studio/labs/lab-files.ts';
import { archiveLab } from '@/lib/classroom/courses/visibility.ts';
import { archiveSchema } from '@/lib/classroom/teaching/archive.ts';

export const GET = forLab(({ viewer, lab }) => loadLabDraft(viewer.id, lab));

export const PUT = forLab(async ({ request, viewer, lab }) =>
  saveLabDraft(viewer.id, lab, await bodyOf(request, labChangeSchema)),
);

export const PATCH = forLab(async ({ request, viewer, lab }) =>
  archiveLab(viewer, lab, (await bodyOf(request, archiveSchema)).isArchived),
);

export const DELETE = forLab(({ viewer, lab }) => discardLabDraft(viewer.id, lab));
