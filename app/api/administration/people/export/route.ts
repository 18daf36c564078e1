import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { exportPerson } from '@/lib/classroom/personal-data/export.ts';
import { subjectSchema } from '@/lib/classroom/personal-data/subject.ts';

export const POST = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  exportPerson(viewer, (await bodyOf(request, subjectSchema)).who),
);
