import { useEffect, useState } from 'react';
import type { JudgedAnswer } from '../../../classroom/records.ts';
import type { Answer, Verdict } from '../../../quiz/answer.ts';
import { randomId } from '../../kit/api.ts';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';

/** The latest judged answer to each question of a quiz, and a way to give another. */
export function useAnswers(course: string, quiz: string) {
  const store = useProgressStore();
  const [byPath, setByPath] = useState<Record<string, JudgedAnswer>>({});
  const [earlier, setEarlier] = useState<Record<string, JudgedAnswer>>({});
  const route = `courses/${course}/quizzes/${quiz}/answers`;
  const prefix = `${course}/${quiz}/`;

  const { adoptions } = useProgress();

  // biome-ignore lint/correctness/useExhaustiveDependencies: a guest's answers are looked for again once they are added
  useEffect(() => {
    const stored = store.local.list('answer', `${course}/${quiz}`);
    const waiting = Object.fromEntries(stored.map(({ path, value }) => [path, value]));
    setEarlier(waiting);
    if (!store.viewer) return;
    store
      .call<(JudgedAnswer & { path: string })[]>(route)
      .then((onServer) => {
        const standing = onServer.filter(({ path, verdict }) => verdict.correct || !waiting[path]);
        setEarlier({ ...waiting, ...Object.fromEntries(standing.map((one) => [one.path, one])) });
      })
      // Without its history the quiz still works, and says so itself if the server stays away.
      .catch(() => {});
  }, [store, route, course, quiz, adoptions]);

  async function check(question: string, answer: Answer): Promise<void> {
    const id = randomId();
    const path = prefix + question;
    const verdict = await store.call<Verdict>(route, { method: 'POST', body: { id, question, answer } });
    if (!store.viewer) store.local.put('answer', path, { id, answer, verdict });
    // The next answer replaces that record, and the review must still know of the miss.
    if (!store.viewer && !verdict.correct && !verdict.awaitsMarking) {
      store.local.put('review', path, { missedAt: Date.now(), rightAt: [] });
    }
    store.note('rightAnswers', path, verdict.correct);
    setByPath((others) => ({ ...others, [path]: { answer, verdict } }));
  }

  return {
    judged: (question: string): JudgedAnswer | undefined => byPath[prefix + question] ?? earlier[prefix + question],
    check,
  };
}
