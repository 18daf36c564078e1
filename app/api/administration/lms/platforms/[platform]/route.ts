import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { editSchema } from '@/lib/classroom/edits.ts';
import { editPlatform, removePlatform } from '@/lib/classroom/lti/platforms/platforms.ts';

type Params = { platform: string };

export const PATCH = forThoseWho<Params>(isAdministrator, async ({ request, params, viewer }) =>
  editPlatform(viewer, params.platform, await bodyOf(request, editSchema)),
);

export const DELETE = forThoseWho<Params>(isAdministrator, ({ params, viewer }) =>
  removePlatform(viewer, params.platform),
);
