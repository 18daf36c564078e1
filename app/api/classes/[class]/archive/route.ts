import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { archiveSchema, setClassArchived } from '@/lib/classroom/teaching/archive.ts';

export const PUT = forStaff('delete', async ({ request, staff }) =>
  setClassArchived(staff, (await bodyOf(request, archiveSchema)).isArchived),
);
