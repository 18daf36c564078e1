import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { rotateKey } from '@/lib/classroom/lti/keys.ts';

export const POST = forThoseWho(isAdministrator, ({ viewer }) => rotateKey(viewer));
