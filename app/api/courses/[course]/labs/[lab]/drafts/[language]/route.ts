import { bodyOf } from '@/app/api/body.ts';
import { type LabParams, labKey } from '@/app/api/courses/[course]/content.ts';
import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { draftSaveSchema, loadDraft, saveDraft } from '@/lib/classroom/practice/drafts.ts';
import { languageSchema } from '@/lib/classroom/practice/request-fields.ts';

type Params = LabParams & { language: string };

const draftKey = (userId: string, params: Params) => ({
  ...labKey(userId, params),
  language: checked(languageSchema, params.language),
});

export const GET = forSignedIn(({ params, viewer }: Call<Params>) => loadDraft(draftKey(viewer.id, params)));

export const PUT = forSignedIn(async ({ request, params, viewer }: Call<Params>) => {
  return saveDraft(draftKey(viewer.id, params), await bodyOf(request, draftSaveSchema));
});
