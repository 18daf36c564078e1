import { arrived } from '@/app/api/account/reply.ts';
import { bodyOf } from '@/app/api/body.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { choiceSchema, settleNewcomer } from '@/lib/classroom/sso/newcomer.ts';

export const POST = forAnyone(async ({ request }) =>
  arrived(request, await settleNewcomer(await bodyOf(request, choiceSchema), request.headers)),
);
