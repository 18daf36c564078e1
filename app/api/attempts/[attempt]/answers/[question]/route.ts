import { valueIn } from '@/app/api/body.ts';
import { forTimedWork, type TimedCall } from '@/app/api/endpoint.ts';
import { saveAnswer, saveSchema } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const PUT = forTimedWork(
  async ({ params, viewer, body, receivedAt }: TimedCall<{ attempt: string; question: string }>) => {
    const save = valueIn(body, saveSchema);
    return saveAnswer(await ownAttempt(viewer, params.attempt), params.question, save, receivedAt);
  },
);
