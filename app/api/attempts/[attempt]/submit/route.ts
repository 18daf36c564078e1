import { forSignedIn } from '@/app/api/endpoint.ts';
import { submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const POST = forSignedIn<{ attempt: string }>(async ({ params, viewer }) => {
  const receivedAt = new Date();
  await submitAttempt(await ownAttempt(viewer, params.attempt), receivedAt);
  return {};
});
