import { uploadOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { MAX_FILE_BYTES } from '@/lib/authoring/import/limits.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { importOptionsSchema, importToBank } from '@/lib/classroom/bank/import.ts';
import { checked } from '@/lib/classroom/checked.ts';

export const POST = forThoseWho(canTeach, async ({ request, viewer }) => {
  const { bytes, options } = await uploadOf(request, MAX_FILE_BYTES);
  return importToBank(viewer.id, bytes, checked(importOptionsSchema, options));
});
