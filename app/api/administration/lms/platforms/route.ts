import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { platformSchema } from '@/lib/classroom/lti/platforms/fields.ts';
import { addPlatform } from '@/lib/classroom/lti/platforms/platforms.ts';

export const POST = forThoseWho(isAdministrator, async ({ request, viewer }) =>
  addPlatform(viewer, await bodyOf(request, platformSchema)),
);
