import { bodyOf } from '@/app/api/body.ts';
import { type LabParams, labKey } from '@/app/api/courses/[course]/content.ts';
import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { draftSaveSchema, loadDraft, saveDraft } from '@/lib/classroom/practice/drafts.ts';
import { languageSchema } from '@/lib/classroom/request-fields.ts';

type Params = LabParams & { language: string };

const draftKey = async (call: Call<Params>) => ({
  ...(await labKey(call)),
  language: checked(languageSchema, call.params.language),
});

export const GET = forSignedIn(async (call: Call<Params>) => loadDraft(await draftKey(call)));

export const PUT = forSignedIn(async (call: Call<Params>) => {
  return saveDraft(await draftKey(call), await bodyOf(call.request, draftSaveSchema));
});
