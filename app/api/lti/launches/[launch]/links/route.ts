import { bodyOf } from '@/app/api/body.ts';
import { visitIn } from '@/app/api/browser.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { placeLinks, selectionSchema } from '@/lib/classroom/lti/launch/deep-linking.ts';

export const POST = forAnyone<{ launch: string }>(async ({ request, params }) =>
  placeLinks(await visitIn(request, params.launch), await bodyOf(request, selectionSchema), originFor(request.headers)),
);
