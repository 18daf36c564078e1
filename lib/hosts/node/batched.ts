// A query costs about as much for twenty rows as for one, and the busier the thread is, the more requests arrive together.
import { setImmediate as nextTurn } from 'node:timers/promises';

const MOST_AT_ONCE = 50;

/** Joins the calls of one turn of the event loop. `answerAll` answers in the order asked, and nothing is cached. */
export function batched<Asked, Answer>(answerAll: (asked: Asked[]) => Promise<Answer[]>) {
  let open: { asked: Asked[]; answers: Promise<Answer[]> } | undefined;
  const begin = () => {
    const asked: Asked[] = [];
    const answers = nextTurn().then(() => {
      if (open?.asked === asked) open = undefined;
      return answerAll(asked);
    });
    return { asked, answers };
  };
  return async (one: Asked): Promise<Answer> => {
    if (!open || open.asked.length === MOST_AT_ONCE) open = begin();
    const place = open.asked.push(one) - 1;
    return (await open.answers)[place] as Answer;
  };
}
