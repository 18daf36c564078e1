import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { powersSchema, setPowers } from '@/lib/classroom/accounts/administration.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';

export const PATCH = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  setPowers(viewer, await bodyOf(request, powersSchema)),
);
