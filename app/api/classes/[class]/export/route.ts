import { uploadOf } from '@/app/api/body.ts';
import { download } from '@/app/api/download.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { exportCsv, exportRoundTrip } from '@/lib/classroom/gradebook/export/exports.ts';
import { roundTripSchema } from '@/lib/classroom/gradebook/export/round-trip.ts';
import { MAX_FILE_BYTES } from '@/lib/classroom/rosters/limits.ts';

export const GET = forStaff('export', async ({ request, staff }) => {
  const section = new URL(request.url).searchParams.get('section') || undefined;
  const name = [staff.class.title, section, 'grades.csv'].filter(Boolean).join(' ');
  return download(name, await exportCsv(staff, section));
});

export const POST = forStaff('export', async ({ request, staff }) => {
  const { name, bytes, options } = await uploadOf(request, MAX_FILE_BYTES);
  const filled = await exportRoundTrip(staff, bytes, checked(roundTripSchema, options));
  return download(`${name.replace(/\.\w*$/, '').slice(0, 100)} filled.${filled.ending}`, filled.bytes, filled.type);
});
