import { bodyOf } from '@/app/api/body.ts';
import { visitIn } from '@/app/api/browser.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { accountChoiceSchema, chooseAccount } from '@/lib/classroom/lti/launch/account.ts';

export const POST = forAnyone<{ launch: string }>(async ({ request, params }) =>
  chooseAccount(await visitIn(request, params.launch), await bodyOf(request, accountChoiceSchema), request.headers),
);
