import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { erasePerson } from '@/lib/classroom/personal-data/erase.ts';
import { subjectSchema } from '@/lib/classroom/personal-data/subject.ts';

export const POST = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  erasePerson(viewer, (await bodyOf(request, subjectSchema)).who),
);
