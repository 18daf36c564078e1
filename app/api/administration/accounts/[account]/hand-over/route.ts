import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { handOver, handOverSchema } from '@/lib/classroom/enrolment/hand-over.ts';

export const POST = forThoseWho<{ account: string }>(isAdministrator, async ({ request, params, viewer }) =>
  handOver(viewer, params.account, await bodyOf(request, handOverSchema)),
);
