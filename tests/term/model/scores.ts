// "Scores" and "Lessons", from docs/reference/grading.md.
import {
  attemptsOf,
  DAY,
  GRACE,
  HOUR,
  isHandedIn,
  newAttempt,
  runningOf,
  sum,
  termsOf,
  wouldBeCollected,
} from './attempts.ts';

/** The share of the lab's goals that each program meets. */
export const PROGRAMS = { whole: 1, half: 0.5 };

/** Null while it awaits marking. */
function shareOf(attempt, question) {
  const answer = attempt.answers.get(question.id);
  if (question.dropped) return question.dropped === 'full' ? 1 : 0;
  if (attempt.marks.has(question.id)) return attempt.marks.get(question.id);
  if (!answer) return 0;
  if (attempt.state === 'inLesson' || question.type === 'self-check') return 1;
  if (question.type === 'open') return null;
  return question.type === 'lab' ? PROGRAMS[answer] : Number(answer === question.key);
}

export const outOf = ({ questions }) => sum(questions.map((each) => (each.dropped === 'removed' ? 0 : each.points)));
const share = ({ points, max }) => (max ? points / max : 0);
const isAbove = (a, b) => share(a) > share(b) + 1e-9;

function scoreOf(attempt) {
  const { work, seat, version, receivedAt } = attempt;
  const shares = version.questions.map((question) => shareOf(attempt, question));
  const earned = sum(version.questions.map(({ points }, n) => points * shares[n]));
  const late = receivedAt - termsOf(work, seat).due;
  const times = late > 0 ? Math.ceil(late / { once: late, hour: HOUR, day: DAY }[work.settings.per ?? 'once']) : 0;
  const kept = Math.max(0, 1 - (times * (work.settings.percent ?? 0)) / 100);
  return { earned, points: earned * kept, max: outOf(version), waits: shares.includes(null) };
}

export const countsLessonPage = (work) => work.kind === 'lesson' && !work.settings.timeLimitMinutes;
const lessonWorkOf = (work, seat) => work.attempts.find((each) => each.seat === seat && each.state === 'inLesson');

/** `seat.person.done` has the time at which each item was first done, in that order. */
export function copyLessonWork(work, seat) {
  if (!countsLessonPage(work)) return;
  const { closes } = termsOf(work, seat);
  const stored = lessonWorkOf(work, seat);
  let trial = stored ?? { work, seat, state: 'inLesson', version: work.version, answers: new Map(), marks: new Map() };
  let best = stored;
  for (const [item, at] of seat.person.done) {
    if (at > closes + GRACE || trial.answers.has(item)) continue;
    const receivedAt = Math.max(trial.receivedAt ?? 0, Math.min(at, closes));
    trial = { ...trial, answers: new Map([...trial.answers, [item, 'whole']]), receivedAt };
    if (!best || !isAbove(scoreOf(best), scoreOf(trial))) best = trial;
  }
  if (best) Object.assign(stored ?? newAttempt(work, seat, { number: 0 }), best);
}

function countedOf(work, seat) {
  const scores = attemptsOf(work, seat).filter(isHandedIn).map(scoreOf);
  if (!scores.length) return null;
  const { counts } = work.settings;
  if (counts === 'first' || counts === 'latest') return scores.at(counts === 'first' ? 0 : -1);
  const waits = scores.some((each) => each.waits);
  if (counts === 'best') return { ...scores.reduce((best, each) => (isAbove(each, best) ? each : best)), waits };
  const { max } = scores.at(-1);
  return { points: (sum(scores.map(share)) / scores.length) * max, max, waits };
}

/** Its `kind`, and for a number its `points` and `max`. */
export function cellOf(work, seat, now) {
  const override = work.overrides.get(seat);
  if (override?.excused) return { kind: 'Excused' };
  if (override?.max !== undefined) return { kind: 'number', points: override.points, max: override.max };

  const { pastDue, closes } = termsOf(work, seat);
  const inLesson = countsLessonPage(work) && lessonWorkOf(work, seat);
  let score = countedOf(work, seat);
  if (inLesson) {
    const done = scoreOf(inLesson);
    const counts = done.earned >= done.max || now >= pastDue;
    if (counts && (!score || (!score.waits && isAbove(done, score)))) score = done;
  }
  if (score?.waits) return { kind: 'Awaiting marking', max: score.max };
  if (score) return { kind: 'number', points: score.points, max: score.max };

  const running = runningOf(work, seat);
  if (running && (running.receivedAt || (now >= closes && wouldBeCollected(running)))) return { kind: 'In progress' };
  if (now >= pastDue) return { kind: 'Missing' };
  return { kind: running || inLesson ? 'In progress' : 'Not yet due' };
}

/** A score set by hand keeps what the cell was out of. */
export function setByHand(work, seat, { points, excused }, now) {
  const before = work.overrides.get(seat)?.max;
  work.overrides.delete(seat);
  const max = before ?? cellOf(work, seat, now).max ?? outOf(work.version);
  work.overrides.set(seat, points === null ? { excused } : { excused, points, max });
}

/** `scores` are pairs of a weight and a share. Null if they weigh nothing. */
function meanOf(scores) {
  const weights = sum(scores.map(([weight]) => weight));
  return weights ? sum(scores.map(([weight, earned]) => weight * earned)) / weights : null;
}

/** By trying every way to drop them. */
function bestMean(scores, drops) {
  if (drops === 0 || scores.length < 2) return meanOf(scores);
  return Math.max(...scores.map((_, n) => bestMean(scores.toSpliced(n, 1), drops - 1)));
}

/** A percentage before rounding, or null. */
export function totalOf(works, seat, now) {
  const { categories } = seat.class;
  const rest = { id: null, weight: Math.max(0, 100 - sum(categories.map(({ weight }) => weight))), dropLowest: 0 };
  const parts = [...categories, rest].flatMap(({ id, weight, dropLowest }) => {
    const counted = works.flatMap((work) => {
      const cell = cellOf(work, seat, now);
      const score = cell.kind === 'Missing' ? { points: 0, max: outOf(work.version) } : cell;
      const counts = work.settings.categoryId === id && score.points !== undefined && score.max && work.settings.weight;
      return counts ? [[work.settings.weight, share(score)]] : [];
    });
    return counted.length ? [[weight, 100 * bestMean(counted, dropLowest)]] : [];
  });
  return meanOf(parts);
}
