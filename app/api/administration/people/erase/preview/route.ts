import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { previewErasure } from '@/lib/classroom/personal-data/erase.ts';
import { subjectSchema } from '@/lib/classroom/personal-data/subject.ts';

export const POST = forThoseWho(isAdministrator, async ({ request }) =>
  previewErasure((await bodyOf(request, subjectSchema)).who),
);
