import { uploadOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { previewRoundTrip } from '@/lib/classroom/gradebook/export/exports.ts';
import { roundTripSchema } from '@/lib/classroom/gradebook/export/round-trip.ts';
import { MAX_FILE_BYTES } from '@/lib/classroom/rosters/limits.ts';

export const POST = forStaff('export', async ({ request, staff }) => {
  const { bytes, options } = await uploadOf(request, MAX_FILE_BYTES);
  return previewRoundTrip(staff, bytes, checked(roundTripSchema, options));
});
