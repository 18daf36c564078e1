import { withLink } from '@/app/api/account/reply.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { resetLinkForAccount } from '@/lib/classroom/accounts/resets.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';

export const POST = forThoseWho<{ account: string }>(isAdministrator, async ({ request, params, viewer }) =>
  withLink(request, await resetLinkForAccount(viewer, params.account)),
);
