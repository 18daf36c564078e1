// A query costs about as much for twenty rows as for one, and the busier the thread is, the more requests arrive together.
import { failureIn } from './failures.ts';

const MOST_AT_ONCE = 50;

type Schedule = (goOn: () => void) => void;

/** For calls that an earlier batch has brought together, which then need not wait for other requests to be read. */
export const afterPromises: Schedule = (goOn) => queueMicrotask(() => process.nextTick(goOn));

/** Joins the calls of one turn of the event loop. `answerAll` answers in the order asked, and must be safe to repeat. */
export function batched<Asked, Answer>(
  answerAll: (asked: Asked[]) => Promise<Answer[]>,
  schedule: Schedule = setImmediate,
) {
  let open: { asked: Asked[]; answers: Promise<Answer[]> } | undefined;
  const begin = () => {
    const asked: Asked[] = [];
    const answers = new Promise<void>((goOn) => schedule(goOn)).then(() => {
      if (open?.asked === asked) open = undefined;
      return answerAll(asked);
    });
    return { asked, answers };
  };
  return async (one: Asked): Promise<Answer> => {
    if (!open || open.asked.length === MOST_AT_ONCE) open = begin();
    const { asked, answers } = open;
    const place = asked.push(one) - 1;
    try {
      return (await answers)[place] as Answer;
    } catch (error) {
      // Unless the database is down, the fault may lie with another call, which must not take this one with it.
      if (asked.length === 1 || failureIn(error)) throw error;
      return (await answerAll([one]))[0] as Answer;
    }
  };
}
