import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { deleteClass, deletionSchema } from '@/lib/classroom/classes/archive.ts';
import { changeClass, classChangeSchema } from '@/lib/classroom/classes/settings.ts';

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  changeClass(staff, await bodyOf(request, classChangeSchema)),
);

export const DELETE = forStaff('delete', async ({ request, staff }) =>
  deleteClass(staff, (await bodyOf(request, deletionSchema)).title),
);
