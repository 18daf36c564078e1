import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { attemptStatus, ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const GET = forSignedIn(async ({ params, viewer }: Call<{ attempt: string }>) =>
  attemptStatus(await ownAttempt(viewer, params.attempt)),
);
