import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { editSchema } from '@/lib/classroom/edits.ts';
import { deleteClass, deletionSchema } from '@/lib/classroom/teaching/archive.ts';
import { editClass } from '@/lib/classroom/teaching/class-settings.ts';

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  editClass(staff, await bodyOf(request, editSchema)),
);

export const DELETE = forStaff('delete', async ({ request, staff }) =>
  deleteClass(staff, (await bodyOf(request, deletionSchema)).title),
);
