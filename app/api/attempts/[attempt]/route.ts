import { forSignedIn } from '@/app/api/endpoint.ts';
import { ownAttempt, pulseOf } from '@/lib/classroom/attempts/own.ts';

export const GET = forSignedIn<{ attempt: string }>(async ({ params, viewer }) =>
  pulseOf(await ownAttempt(viewer, params.attempt)),
);
