import { download } from '@/app/api/download.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { personalLinksCsv } from '@/lib/classroom/enrolment/seat-links.ts';

export const GET = forStaff('export', async ({ request, staff }) => {
  const onlyUnclaimed = new URL(request.url).searchParams.has('unclaimed');
  const csv = await personalLinksCsv(staff, originFor(request.headers), onlyUnclaimed);
  return download(`${staff.class.title} links.csv`, csv);
});
