// An attempt's states, and every change from one to another. docs/reference/grading.md has the same transitions.
// Nothing else writes `state`, `submittedAt` or `reopenedUntil`. Each change is one statement that names the states
// which it leaves, so of two that race, one does nothing. It uses nothing of the server, so client code may import it.

import type { Attempt, AttemptState, Prisma } from '../../db/generated/client.ts';
import type { Rules } from '../assignments/rules.ts';
import { GRACE_MS, IN_LESSON_NUMBER, later, noLaterThan, type Terms } from '../assignments/terms.ts';
import type { Transaction } from '../transaction.ts';

export type { AttemptState };

const STATES: Record<AttemptState, { isHandedIn: boolean; usesAttempt: boolean }> = {
  /** It takes answers. */
  running: { isHandedIn: false, usesAttempt: true },
  /** The student handed it in. */
  submitted: { isHandedIn: true, usesAttempt: true },
  /** The clock ended it, and handed in what was saved. */
  collected: { isHandedIn: true, usesAttempt: true },
  /** The clock ended it, and handed in nothing. Its answers are kept. */
  lapsed: { isHandedIn: false, usesAttempt: false },
  /** The work done on an assigned lesson's own page. It grows, and never changes state. */
  inLesson: { isHandedIn: true, usesAttempt: false },
};

/** An attempt is made `running` by `start`, or `inLesson` by `startInLesson`. */
const TRANSITIONS = {
  submit: { from: ['running'], to: 'submitted' },
  collect: { from: ['running'], to: 'collected' },
  lapse: { from: ['running'], to: 'lapsed' },
  resume: { from: ['lapsed'], to: 'running' },
  reopen: { from: ['submitted', 'collected', 'lapsed'], to: 'running' },
  // These two arrived in time, and the clock ended the attempt while they waited for the database.
  delayedSubmit: { from: ['collected', 'lapsed'], to: 'submitted' },
  delayedSave: { from: ['lapsed'], to: 'collected' },
  // Once, for what release 0.1.0 collected and today would lapse.
  upgrade: { from: ['collected'], to: 'lapsed' },
} satisfies Record<string, { from: AttemptState[]; to: AttemptState }>;

type WithState = Pick<Attempt, 'state'>;

export const isRunning = ({ state }: WithState) => state === 'running';
export const isHandedIn = ({ state }: WithState) => STATES[state].isHandedIn;
export const isEndedByClock = ({ state }: WithState) => state === 'collected' || state === 'lapsed';
export const attemptsUsed = (attempts: WithState[]) => attempts.filter(({ state }) => STATES[state].usesAttempt).length;

type Timing = Pick<Rules, 'timeLimitMinutes'>;

/** Untimed work that was never submitted does not replace work that was. Only a later attempt could. */
export const needsSubmit = ({ number, receivedAt }: Pick<Attempt, 'number' | 'receivedAt'>, rules: Timing) =>
  rules.timeLimitMinutes === null && number > 1 && !receivedAt;

/** Whether the clock would hand a running attempt in, or else let it lapse. */
export const wouldBeCollected = (attempt: Pick<Attempt, 'number' | 'receivedAt' | 'savedAt'>, rules: Timing) =>
  !needsSubmit(attempt, rules) && Boolean(rules.timeLimitMinutes || attempt.savedAt || attempt.receivedAt);

export const isOverdue = ({ endsAt }: Pick<Attempt, 'endsAt'>, now: Date) =>
  endsAt !== null && now > later(endsAt, GRACE_MS);

/** Whether what arrived at that time belongs in the attempt, however long it then waited for the database. */
export function arrivedInTime(attempt: Attempt, arrivedAt: Date): boolean {
  if (attempt.state === 'submitted') return attempt.submittedAt !== null && arrivedAt < attempt.submittedAt;
  return attempt.state !== 'inLesson' && !isOverdue(attempt, arrivedAt);
}

function change(
  tx: Transaction,
  name: keyof typeof TRANSITIONS,
  where: Prisma.AttemptWhereInput,
  data: Prisma.AttemptUpdateManyMutationInput = {},
) {
  const { from, to } = TRANSITIONS[name];
  return tx.attempt.updateMany({ where: { ...where, state: { in: from } }, data: { ...data, state: to } });
}

type NewAttempt = Omit<Prisma.AttemptUncheckedCreateInput, 'state' | 'submittedAt' | 'reopenedUntil'>;

export const start = (tx: Transaction, attempt: NewAttempt) =>
  tx.attempt.create({ data: { ...attempt, state: 'running' } });

export const startInLesson = (tx: Transaction, attempt: Omit<NewAttempt, 'number'>, doneAt: Date) =>
  tx.attempt.create({
    data: {
      ...attempt,
      state: 'inLesson',
      number: IN_LESSON_NUMBER,
      savedAt: doneAt,
      submittedAt: doneAt,
      receivedAt: doneAt,
    },
  });

/** `doneAt` is when the last of its items was done. Does nothing if it has grown since it was read. */
export const addInLesson = (tx: Transaction, { id, savedAt }: Pick<Attempt, 'id' | 'savedAt'>, doneAt: Date) =>
  tx.attempt.updateMany({
    where: { id, savedAt, state: 'inLesson' },
    data: { savedAt: doneAt, submittedAt: doneAt, receivedAt: doneAt, points: null },
  });

/** For a Submit that arrived in time. A reopened attempt stays as late as it was. */
export function submit(tx: Transaction, attempt: Attempt, arrivedAt: Date) {
  const submittedAt = noLaterThan(attempt.endsAt, arrivedAt);
  const data = { submittedAt, receivedAt: (attempt.reopenedUntil && attempt.receivedAt) ?? submittedAt };
  return change(tx, isRunning(attempt) ? 'submit' : 'delayedSubmit', { id: attempt.id }, data);
}

/** Handed in at its end, and as late as its last answer, even if staff have since moved the end to before that. */
function collection({ startedAt, endsAt, savedAt, receivedAt }: Attempt) {
  const arrivedAt = savedAt ?? startedAt;
  const last = isOverdue({ endsAt }, arrivedAt) ? arrivedAt : noLaterThan(endsAt, arrivedAt);
  return { submittedAt: new Date(Math.max(+startedAt, +last, +(endsAt ?? 0))), receivedAt: receivedAt ?? last };
}

/** For an overdue attempt. Does nothing if its end has moved, or an answer has arrived, since it was read. */
export function endByClock(tx: Transaction, attempt: Attempt, rules: Timing) {
  const asRead = { id: attempt.id, endsAt: attempt.endsAt, savedAt: attempt.savedAt };
  return wouldBeCollected(attempt, rules)
    ? change(tx, 'collect', asRead, collection(attempt))
    : change(tx, 'lapse', asRead);
}

/** Notes that an answer was stored. If the attempt has ended meanwhile, it is left as if the answer had come first. */
export function noteSave(tx: Transaction, attempt: Attempt, arrivedAt: Date) {
  const { id, state, number, reopenedUntil } = attempt;
  const savedAt = attempt.savedAt && attempt.savedAt > arrivedAt ? attempt.savedAt : arrivedAt;
  const collected = collection({ ...attempt, savedAt, receivedAt: reopenedUntil && attempt.receivedAt });
  // A first attempt lapses only for being empty.
  if (state === 'lapsed' && number === 1) return change(tx, 'delayedSave', { id }, { savedAt, ...collected });
  const data = { savedAt, points: null, ...(state === 'collected' && collected) };
  return tx.attempt.updateMany({ where: { id }, data });
}

/** The student starts it again, with its paper and its answers, now that they have more time. */
export const resume = (tx: Transaction, id: string, times: Pick<Attempt, 'startedAt' | 'endsAt'>) =>
  change(tx, 'resume', { id }, { ...times, reopenedUntil: null });

export const reopen = (tx: Transaction, id: string, until: Date) =>
  change(tx, 'reopen', { id }, { submittedAt: null, points: null, unmarked: 0, reopenedUntil: until, endsAt: until });

export const lapseAtUpgrade = (tx: Transaction, ids: string[]) =>
  change(tx, 'upgrade', { id: { in: ids } }, { submittedAt: null, receivedAt: null, points: null, unmarked: 0 });

/** A running attempt goes on until then at least. Call `retime` afterwards. */
export const runUntil = (tx: Transaction, id: string, until: Date) =>
  tx.attempt.updateMany({ where: { id, state: 'running' }, data: { reopenedUntil: until } });

export const attemptsLeft = ({ attempts }: Terms, used: number) =>
  attempts === null ? Infinity : Math.max(0, attempts - used);
