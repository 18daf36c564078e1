import { isConfirmed, uploadOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { importRoster, importSchema } from '@/lib/classroom/enrolment/import-roster.ts';
import { MAX_FILE_BYTES } from '@/lib/classroom/rosters/limits.ts';

export const POST = forStaff('edit', async ({ request, staff }) => {
  const { bytes, options } = await uploadOf(request, MAX_FILE_BYTES);
  return importRoster(staff, bytes, checked(importSchema, options), isConfirmed(request));
});
