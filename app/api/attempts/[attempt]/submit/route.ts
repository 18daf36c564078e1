import { forTimedWork } from '@/app/api/endpoint.ts';
import { submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const POST = forTimedWork<{ attempt: string }>(async ({ params, viewer, receivedAt }) => {
  await submitAttempt(await ownAttempt(viewer, params.attempt), receivedAt);
  return {};
});
