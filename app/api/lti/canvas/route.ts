import { forAnyone } from '@/app/api/endpoint.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { canvasConfiguration } from '@/lib/classroom/lti/platforms/tool.ts';

export const GET = forAnyone(async ({ request }) => canvasConfiguration(originFor(request.headers)));
