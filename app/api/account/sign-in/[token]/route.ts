import { arrived } from '@/app/api/account/reply.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { signInByLink } from '@/lib/classroom/sso/sign-in-links.ts';

export const POST = forAnyone<{ token: string }>(async ({ request, params }) =>
  arrived(request, await signInByLink(params.token)),
);
