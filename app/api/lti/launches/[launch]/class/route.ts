import { bodyOf } from '@/app/api/body.ts';
import { visitIn } from '@/app/api/browser.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { classChoiceSchema, linkClass } from '@/lib/classroom/lti/launch/link-class.ts';

export const POST = forAnyone<{ launch: string }>(async ({ request, params }) =>
  linkClass(await visitIn(request, params.launch), await bodyOf(request, classChoiceSchema)),
);
