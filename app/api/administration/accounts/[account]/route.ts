import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { disablingSchema, setDisabled } from '@/lib/classroom/accounts/directory.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';

export const PATCH = forThoseWho<{ account: string }>(isAdministrator, async ({ request, params, viewer }) =>
  setDisabled(viewer, params.account, (await bodyOf(request, disablingSchema)).isDisabled),
);
