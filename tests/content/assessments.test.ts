import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { allQuizzes } from '@/lib/content/assessments.ts';
import { readCourse } from '@/lib/content/course.ts';
import { drawPaper } from '@/lib/quiz/paper.ts';
import { paperSize } from '@/lib/quiz/pools.ts';
import { quizSchema } from '@/lib/quiz/schema.ts';

const course = readCourse(resolve('content/rabbitmq'));
const optional = course.modules.flatMap(({ optional, lessons }) => (optional ? lessons.map(({ id }) => id) : []));
const quizzes = allQuizzes(course).map(({ quiz }) => quiz);
const OLD_RELEASES = /CQv|lazy|x-queue-mode|mirror|ha-mode|(shared|message|per-queue) store|\b3\.1\d\b/i;

test('only the optional module’s own quizzes ask about internals and old releases', () => {
  const asking = quizzes
    .filter(({ id, after }) => !optional.includes(after ?? id))
    .flatMap(({ questions, pools }) => questions.filter(({ pool }) => pools.find(({ id }) => id === pool)?.draw !== 0))
    // A wrong option may name what no longer exists.
    .filter(({ prompt, options = [] }) =>
      OLD_RELEASES.test([prompt, ...options.flatMap(({ correct, text }) => (correct ? text : []))].join(' ')),
    );
  expect(asking.map(({ id }) => id)).toEqual([]);
});

test('the final exam keeps its questions on them for the builder, and draws none', () => {
  const exam = quizzes.find(({ id }) => id === 'final-exam');
  const kept = exam.questions.filter(({ pool }) => pool === 'old-releases');
  expect(kept.map(({ id }) => id)).toEqual(['shared-store', 'upgraded-mirrors']);
  expect(paperSize(exam)).toEqual({ count: 20, points: 56 });
  expect(drawPaper({ ...exam, questions: kept }, 1)).toEqual([]);
  const empty = quizSchema.safeParse({ pools: [{ id: 'old-releases', draw: 0 }], questions: kept });
  expect(empty.error.issues).toMatchObject([{ message: 'all draw 0, so no question is asked' }]);
});
