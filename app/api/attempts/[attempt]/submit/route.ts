import { forTimedWork, type TimedCall } from '@/app/api/endpoint.ts';
import { submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const POST = forTimedWork(async ({ params, viewer, receivedAt }: TimedCall<{ attempt: string }>) => {
  await submitAttempt(await ownAttempt(viewer, params.attempt), receivedAt);
  return {};
});
