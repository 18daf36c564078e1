// Dates, attempts and outages as docs/reference/grading.md words them. Nothing in this folder imports the product.
// Times are milliseconds. `work` is an assignment, and holds its attempts, extensions and overrides.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const GRACE = 5000;
export const NO_EXTENSION = { dueAt: null, closesAt: null, extraMinutes: 0, extraAttempts: 0 };

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const isPlanned = (work) => !work.isArchived && !work.class.isArchived;
export const isLive = (work) => isPlanned(work) && !work.isDraft;
export const rosterOf = (room) => room.seats.filter((seat) => !seat.isRemoved);
export const extensionOf = (work, seat) => work.extensions.get(seat) ?? NO_EXTENSION;

/** A date that is not set is Infinity, or -Infinity for opening. */
export function termsOf(work, seat, extension = extensionOf(work, seat)) {
  const { timeLimitMinutes, attempts } = work.settings;
  const date = (name) => work.settings[`${name}:${seat.section}`] ?? work.settings[name];
  const opens = date('opensAt') ?? -Infinity;
  const span = (date('closesAt') ?? date('dueAt') ?? Infinity) - opens;
  const due = extension.dueAt ?? date('dueAt');
  const closes = Math.max(extension.closesAt ?? date('closesAt') ?? Infinity, due ?? -Infinity);
  const stretched = timeLimitMinutes ? timeLimitMinutes * MINUTE : span <= 8 * HOUR ? span : 0;
  const extra = stretched * (seat.extraTime - 1) + (extension.extraMinutes + work.minutes) * MINUTE;
  return {
    opens,
    due: (due ?? Infinity) + extra,
    closes: closes + extra,
    pastDue: (due ?? closes) + extra,
    limit: timeLimitMinutes ? timeLimitMinutes * MINUTE + extra : Infinity,
    attempts: attempts + extension.extraAttempts,
    extra,
  };
}

export const attemptsOf = (work, seat) => work.attempts.filter((each) => each.seat === seat && each.number > 0);
export const isHandedIn = ({ state }) => state !== 'running' && state !== 'lapsed';
export const runningOf = (work, seat) => attemptsOf(work, seat).find(({ state }) => state === 'running');
const usedBy = (work, seat) => attemptsOf(work, seat).filter(({ state }) => state !== 'lapsed').length;
export const attemptsLeft = (work, seat) => termsOf(work, seat).attempts - usedBy(work, seat);
export const nextNumber = (work, seat) => usedBy(work, seat) + 1;

export function endOf({ work, seat, startedAt, reopenedUntil }) {
  const { limit, closes } = termsOf(work, seat);
  const usual = Math.min(startedAt + limit, closes);
  if (!reopenedUntil) return usual;
  return usual === Infinity ? reopenedUntil : Math.max(usual, reopenedUntil);
}

export const isOverdue = (attempt, now) => now > endOf(attempt) + GRACE;

export const wouldBeCollected = ({ work, receivedAt, number, answers }) =>
  Boolean(work.settings.timeLimitMinutes || receivedAt || (number === 1 && answers.size));

function handIn(attempt, state, at) {
  attempt.state = state;
  attempt.receivedAt ??= isOverdue(attempt, at) ? at : Math.min(at, endOf(attempt));
}

export function endIfOverdue(attempt, now) {
  if (attempt?.state !== 'running' || !isOverdue(attempt, now)) return;
  attempt.endedAt = endOf(attempt);
  if (wouldBeCollected(attempt)) handIn(attempt, 'collected', attempt.savedAt ?? attempt.startedAt);
  else attempt.state = 'lapsed';
}

export function newAttempt(work, seat, fields) {
  const held = { answers: new Map(), marks: new Map(), comments: new Map() };
  const attempt = { work, seat, version: work.version, ...held, ...fields };
  work.attempts.push(attempt);
  return attempt;
}

/** The attempt that the student then has, or null if it is refused. */
export function start(work, seat, number, now) {
  endIfOverdue(runningOf(work, seat), now);
  const before = attemptsOf(work, seat);
  const existing = runningOf(work, seat) ?? before.find((each) => each.number === number && isHandedIn(each));
  if (existing) return existing;
  const { opens, closes } = termsOf(work, seat);
  if (now < opens || now >= closes || attemptsLeft(work, seat) < 1 || number !== nextNumber(work, seat)) return null;
  const latest = before.at(-1);
  const fresh = { state: 'running', startedAt: now, reopenedUntil: null };
  if (latest?.state === 'lapsed') return Object.assign(latest, fresh);
  const attempt = newAttempt(work, seat, { number, ...fresh });
  const lab = work.kind !== 'quiz' && work.version.questions.find(({ type }) => type === 'lab');
  const code = lab && (latest?.answers.get(lab.id) ?? (!work.settings.timeLimitMinutes && seat.person.draft));
  if (code) attempt.answers.set(lab.id, code);
  return attempt;
}

/** Whether the answer is taken. */
export function save(attempt, question, answer, now) {
  endIfOverdue(attempt, now);
  if (attempt.state !== 'running') return false;
  if (attempt.answers.get(question) !== answer) attempt.marks.delete(question);
  attempt.answers.set(question, answer);
  attempt.savedAt = now;
  return true;
}

export function submit(attempt, now) {
  endIfOverdue(attempt, now);
  if (attempt.state === 'running') handIn(attempt, 'submitted', now);
}

export function reopen(attempt, minutes, now) {
  if (attempt.state === 'running' || attempt !== attemptsOf(attempt.work, attempt.seat).at(-1)) return false;
  Object.assign(attempt, { state: 'running', reopenedUntil: now + minutes * MINUTE });
  return true;
}

/** Minutes that are added lengthen a reopened attempt, and taking them back does not shorten it. */
export function lengthenReopened(attempts, minutes) {
  for (const attempt of attempts) {
    if (attempt.state === 'running' && attempt.reopenedUntil && minutes > 0) attempt.reopenedUntil += minutes * MINUTE;
  }
}

const fellIn = (time, outages) => outages.some(({ from, to }) => time > from - GRACE && time <= to);

function minutesBetween(first, last, outages) {
  const struck = outages.filter(({ from, to }) => first < to && last > from - GRACE);
  return Math.ceil(sum(struck.map(({ from, to }) => Math.max(1, Math.min(last, to) - Math.max(first, from)))) / MINUTE);
}

function lossOf(work, seat, outages) {
  const attempt = attemptsOf(work, seat).at(-1);
  const { opens, closes } = termsOf(work, seat);
  const loss = { inAttempt: 0, beforeClosing: 0, isCutOff: false };
  if (attempt && attempt.state !== 'submitted') {
    const end = attempt.state === 'running' ? endOf(attempt) : attempt.endedAt;
    if (fellIn(end, outages) || work.settings.timeLimitMinutes) {
      loss.inAttempt = minutesBetween(attempt.startedAt, end, outages);
    }
    loss.isCutOff = loss.inAttempt > 0 && fellIn(end, outages);
  }
  if (fellIn(closes, outages) && (attemptsLeft(work, seat) > 0 || loss.inAttempt)) {
    loss.beforeClosing = minutesBetween(opens, closes, outages);
  }
  return loss;
}

export function recordOutage(work, outage) {
  const losses = rosterOf(work.class).map((seat) => lossOf(work, seat, [outage]));
  if (losses.some(({ isCutOff, beforeClosing }) => isCutOff || beforeClosing)) work.outages.push(outage);
}

export function giveTimeBack(work, now) {
  for (const seat of rosterOf(work.class)) {
    const { inAttempt, beforeClosing } = lossOf(work, seat, work.outages);
    const attempt = attemptsOf(work, seat).at(-1);
    if (inAttempt && !reopen(attempt, inAttempt, now)) {
      attempt.reopenedUntil = Math.max(now, endOf(attempt)) + inAttempt * MINUTE;
    }
    if (!beforeClosing) continue;
    const { due, closes, extra } = termsOf(work, seat);
    const moved = now + beforeClosing * MINUTE - closes;
    const extension = { ...extensionOf(work, seat), closesAt: closes + moved - extra };
    if (fellIn(due, work.outages)) extension.dueAt = due + moved - extra;
    work.extensions.set(seat, extension);
  }
}
