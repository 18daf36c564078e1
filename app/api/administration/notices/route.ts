import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { noticesSchema, setNotices } from '@/lib/classroom/accounts/site-notices.ts';

export const PUT = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  setNotices(viewer, await bodyOf(request, noticesSchema)),
);
