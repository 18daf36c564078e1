import { forLab } from '@/app/api/studio/for-lab.ts';
import { checkState } from '@/lib/authoring/studio/labs/check.ts';
import { loadLabDraft } from '@/lib/authoring/studio/labs/drafts.ts';
import { filesOf } from '@/lib/authoring/studio/labs/lab-files.ts';

export const POST = forLab(async ({ viewer, lab }) =>
  checkState(viewer.id, lab, filesOf((await loadLabDraft(viewer.id, lab)).draft)),
);
