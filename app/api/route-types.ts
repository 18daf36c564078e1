// Gives `callRoute` in the browser the types of these handlers, so that a change to one side fails to compile.
import type { z } from 'zod';
import type { draftChangeSchema } from '@/lib/authoring/studio/drafts.ts';
import type { labChangeSchema } from '@/lib/authoring/studio/labs/lab-files.ts';
import type { outlineChangeSchema } from '@/lib/authoring/studio/outline.ts';
import type { saveSchema } from '@/lib/classroom/attempts/answers.ts';
import type { questionSaveSchema } from '@/lib/classroom/bank/questions.ts';
import type { quizSaveSchema } from '@/lib/classroom/bank/quizzes.ts';
import type { markSchema } from '@/lib/classroom/gradebook/marks.ts';
import type { overrideSchema } from '@/lib/classroom/gradebook/overrides.ts';
import type { draftSaveSchema } from '@/lib/classroom/practice/drafts.ts';
import type { lessonChangeSchema } from '@/lib/classroom/practice/lessons.ts';
import type { handInSchema } from '@/lib/classroom/self-study/module-tests.ts';
import type { receiptRequestSchema } from '@/lib/classroom/self-study/receipts.ts';
import type { guestCardSchema, reviewAnswerSchema, reviewRequestSchema } from '@/lib/classroom/self-study/review.ts';
import type * as answer from './attempts/[attempt]/answers/[question]/route.ts';
import type * as answers from './attempts/[attempt]/answers/route.ts';
import type * as attempt from './attempts/[attempt]/route.ts';
import type * as submit from './attempts/[attempt]/submit/route.ts';
import type * as question from './bank/questions/[question]/route.ts';
import type * as quiz from './bank/quizzes/[quiz]/route.ts';
import type * as override from './classes/[class]/assignments/[assignment]/overrides/[seat]/route.ts';
import type * as mark from './classes/[class]/attempts/[attempt]/marks/[question]/route.ts';
import type * as draft from './courses/[course]/labs/[lab]/drafts/[language]/route.ts';
import type * as lesson from './courses/[course]/lessons/[lesson]/progress/route.ts';
import type * as reviewAnswers from './courses/[course]/review/answers/route.ts';
import type * as reviewCards from './courses/[course]/review/cards/route.ts';
import type * as review from './courses/[course]/review/route.ts';
import type * as receipts from './courses/[course]/test-receipts/route.ts';
import type * as test from './courses/[course]/tests/[lesson]/route.ts';
import type { JsonResponse } from './endpoint.ts';
import type * as lessons from './lessons/route.ts';
import type * as progress from './progress/route.ts';
import type * as studioDraft from './studio/[course]/draft/route.ts';
import type * as lab from './studio/[course]/labs/[lab]/route.ts';
import type * as outline from './studio/[course]/outline/route.ts';

interface Route<Handler, Schema = never> {
  reply: Handler extends (...call: never) => Promise<JsonResponse<infer Reply>> ? Reply : never;
  body: z.input<Schema>;
}

declare module '@/lib/ui/kit/routes.ts' {
  interface Routes {
    'GET progress': Route<typeof progress.GET>;
    'GET lessons': Route<typeof lessons.GET>;
    'PATCH courses/[course]/lessons/[lesson]/progress': Route<typeof lesson.PATCH, typeof lessonChangeSchema>;
    'GET courses/[course]/labs/[lab]/drafts/[language]': Route<typeof draft.GET>;
    'PUT courses/[course]/labs/[lab]/drafts/[language]': Route<typeof draft.PUT, typeof draftSaveSchema>;
    'GET courses/[course]/tests/[lesson]': Route<typeof test.GET>;
    'POST courses/[course]/tests/[lesson]': Route<typeof test.POST, typeof handInSchema>;
    'POST courses/[course]/test-receipts': Route<typeof receipts.POST, typeof receiptRequestSchema>;
    'POST courses/[course]/review': Route<typeof review.POST, typeof reviewRequestSchema>;
    'POST courses/[course]/review/answers': Route<typeof reviewAnswers.POST, typeof reviewAnswerSchema>;
    'POST courses/[course]/review/cards': Route<typeof reviewCards.POST, typeof guestCardSchema>;
    'GET attempts/[attempt]': Route<typeof attempt.GET>;
    'GET attempts/[attempt]/answers': Route<typeof answers.GET>;
    'PUT attempts/[attempt]/answers/[question]': Route<typeof answer.PUT, typeof saveSchema>;
    'POST attempts/[attempt]/submit': Route<typeof submit.POST>;
    'GET studio/[course]/draft': Route<typeof studioDraft.GET>;
    'PUT studio/[course]/draft': Route<typeof studioDraft.PUT, typeof draftChangeSchema>;
    'GET studio/[course]/outline': Route<typeof outline.GET>;
    'PUT studio/[course]/outline': Route<typeof outline.PUT, typeof outlineChangeSchema>;
    'GET studio/[course]/labs/[lab]': Route<typeof lab.GET>;
    'PUT studio/[course]/labs/[lab]': Route<typeof lab.PUT, typeof labChangeSchema>;
    'GET bank/quizzes/[quiz]': Route<typeof quiz.GET>;
    'PUT bank/quizzes/[quiz]': Route<typeof quiz.PUT, typeof quizSaveSchema>;
    'PUT bank/questions/[question]': Route<typeof question.PUT, typeof questionSaveSchema>;
    'PUT classes/[class]/attempts/[attempt]/marks/[question]': Route<typeof mark.PUT, typeof markSchema>;
    'PUT classes/[class]/assignments/[assignment]/overrides/[seat]': Route<typeof override.PUT, typeof overrideSchema>;
  }
}
