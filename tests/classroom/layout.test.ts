import { expect, test, vi } from 'vitest';
import RootLayout from '@/app/layout.tsx';
import { findCourse } from '@/lib/content/catalog.ts';
import { findQuiz } from '@/lib/content/course.ts';
import { graderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { withFreshSite } from '../support/api.ts';
import { person } from '../support/classes.ts';
import { request } from '../support/next-headers.ts';

withFreshSite();

test('the layout does not need the grader, whatever its reader has answered', async () => {
  const ada = await person('Ada');
  const { questions } = findQuiz(findCourse('every-question'), 'self-check');
  const [open, predict] = ['open', 'predict'].map((type) => questions.find((one) => one.type === type));
  for (const [{ id }, answer] of [
    [open, { text: 'Mine.', mark: 'right' }],
    [predict, predict.options?.[0].id ?? 'a guess'],
  ]) {
    await ada('POST', 'courses/every-question/quizzes/self-check/answers', { id: `sent-${id}`, question: id, answer });
  }
  expect(Object.keys((await ada('GET', 'progress')).body.rightAnswers)).toHaveLength(2);

  // As after a restart, with a pool that does not work.
  globalThis[Symbol.for('warren.predictRuns')].clear();
  const run = vi.spyOn(graderPool(), 'runPrograms').mockRejectedValue(new Error('The pool is down.'));
  request.headers = new Headers({ cookie: ada.cookie(), host: 'localhost' });
  const html = await RootLayout({ children: null }).finally(() => run.mockRestore());
  const body = [html.props.children].flat().find(({ type }) => type === 'body');
  const { progress } = [body.props.children].flat().find((child) => child?.props?.progress).props;
  expect(progress.rightAnswers).toEqual({ [`every-question/self-check/${open.id}`]: true });
});
