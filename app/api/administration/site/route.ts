import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { setSignUp, siteSchema } from '@/lib/classroom/accounts/administration.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';

export const PATCH = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  setSignUp(viewer, (await bodyOf(request, siteSchema)).isSignUpOpen),
);
