import { arrived } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { askToJoin, joinSchema } from '@/lib/classroom/enrolment/joining.ts';

export const POST = forAnyone(async ({ request, viewer }) =>
  arrived(request, await askToJoin({ ...(await bodyOf(request, joinSchema)), viewer }, request.headers)),
);
