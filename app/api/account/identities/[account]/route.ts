import { forSignedIn } from '@/app/api/endpoint.ts';
import { unlinkIdentity } from '@/lib/classroom/accounts/identity-list.ts';

export const DELETE = forSignedIn<{ account: string }>(({ params, viewer }) => unlinkIdentity(viewer, params.account));
