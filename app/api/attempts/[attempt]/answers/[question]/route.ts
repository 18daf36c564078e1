import { valueIn } from '@/app/api/body.ts';
import { forTimedWork, type TimedCall } from '@/app/api/endpoint.ts';
import { saveAnswer, saveSchema } from '@/lib/classroom/attempts/answers.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { attemptInBrowser } from '@/lib/classroom/attempts/own.ts';

export const PUT = forTimedWork(
  async ({ headers, params, viewer, body, receivedAt }: TimedCall<{ attempt: string; question: string }>) => {
    const save = valueIn(body, saveSchema);
    const attempt = await attemptInBrowser(await browserOf(headers), viewer, params.attempt, receivedAt);
    return saveAnswer(attempt, params.question, save, receivedAt);
  },
);
