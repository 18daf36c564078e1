import { forSignedIn } from '@/app/api/endpoint.ts';
import { attemptStatus, ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const GET = forSignedIn<{ attempt: string }>(async ({ params, viewer }) =>
  attemptStatus(await ownAttempt(viewer, params.attempt)),
);
