import type { History } from '../../grader/history/history.ts';
import { isRunOf } from '../../grader/history/records.ts';
import type { MomentEntry } from '../schema/steps.ts';
import type { Fields, Readers } from './fields.ts';

type Condition = (history: History) => boolean;

const copiesIn = (history: History, queue: string) => history.queuesNamed(queue).flatMap(({ copies }) => copies);

function atLeast(f: Fields<{ count?: number | string }>, found: (history: History) => unknown[]): Condition {
  const count = f.integer('count') ?? 1;
  return (history) => found(history).length >= count;
}

const MOMENTS: Readers<MomentEntry, 'event', Condition> = {
  arrived(f) {
    const queue = f.name('queue');
    return atLeast(f, (history) => copiesIn(history, queue));
  },
  acked(f) {
    const queue = f.name('queue');
    return atLeast(f, (history) => copiesIn(history, queue).filter(({ ended }) => ended?.fate === 'acked'));
  },
  drained(f) {
    const queue = f.name('queue');
    return (history) => copiesIn(history, queue).every(({ ended }) => ended);
  },
  published(f) {
    const program = f.text('program');
    return atLeast(f, ({ messages }) =>
      [...messages.values()].filter(
        ({ published }) => published.type === 'published' && isRunOf(program, published.actor),
      ),
    );
  },
};

export const readMoment = (f: Fields<MomentEntry>) => f.readBy('event', MOMENTS);
