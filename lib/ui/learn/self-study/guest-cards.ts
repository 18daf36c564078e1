// A guest's review, which only their browser knows.
import { afterTry, cardAfter, type ReviewCard, type Try, triesOn } from '../../../quiz/review-schedule.ts';
import type { LocalStore } from '../../saving/local-store.ts';

/** By `quiz/question`. A self-check's latest answer counts too, as an account's answers do. */
export function guestCards(local: LocalStore, course: string): Record<string, ReviewCard> {
  const tries = new Map(local.list('review', course).map(({ path, value }) => [path, triesOn(value)]));
  for (const { path, time, value } of local.list('answer', course)) {
    const { correct, awaitsMarking } = value.verdict;
    if (!awaitsMarking) tries.set(path, [...(tries.get(path) ?? []), { at: time, correct }]);
  }
  return Object.fromEntries(
    [...tries].flatMap(([path, own]) => {
      const card = cardAfter(own);
      return card ? [[path.slice(course.length + 1), card]] : [];
    }),
  );
}

/** `path` is `quiz/question`. */
export function noteGuestTries(local: LocalStore, course: string, tries: (Try & { path: string })[]): void {
  const cards = guestCards(local, course);
  for (const one of tries) {
    const card = afterTry(cards[one.path], one);
    if (card) local.put('review', `${course}/${one.path}`, card);
  }
}
