import { forAnyone } from '@/app/api/endpoint.ts';
import { publicKeys } from '@/lib/classroom/lti/keys.ts';

export const GET = forAnyone(publicKeys);
