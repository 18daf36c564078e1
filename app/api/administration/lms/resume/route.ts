import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { resumeSync } from '@/lib/classroom/lti/sync/pause.ts';

export const POST = forThoseWho(isAdministrator, ({ viewer }) => resumeSync(viewer));
