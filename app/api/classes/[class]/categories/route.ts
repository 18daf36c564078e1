import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { editSchema } from '@/lib/classroom/edits.ts';
import { editCategories } from '@/lib/classroom/gradebook/categories.ts';

export const PATCH = forStaff('edit', async ({ request, staff }) =>
  editCategories(staff, await bodyOf(request, editSchema)),
);
