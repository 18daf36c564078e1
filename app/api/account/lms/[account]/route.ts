import { forSignedIn } from '@/app/api/endpoint.ts';
import { unlinkLmsAccount } from '@/lib/classroom/lti/providers.ts';

export const DELETE = forSignedIn<{ account: string }>(({ params, viewer }) =>
  unlinkLmsAccount(viewer, params.account),
);
