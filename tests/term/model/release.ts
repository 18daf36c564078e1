// docs/reference/release.md. Questions with one `content` are the same question.
import { attemptsLeft, isHandedIn, isLive, NO_EXTENSION, rosterOf, runningOf, termsOf } from './attempts.ts';
import { countsLessonPage } from './scores.ts';

const runningIn = (work) => work.attempts.filter(({ state, seat }) => state === 'running' && !seat.isRemoved);
const isUnderWay = (work) => runningIn(work).length > 0 || work.outages.length > 0;
const everyonesTerms = (work) =>
  rosterOf(work.class).flatMap((seat) => [termsOf(work, seat), termsOf(work, seat, NO_EXTENSION)]);

function isClosedForEveryone(work, now) {
  const { closesAt } = work.settings;
  const terms = everyonesTerms(work);
  if (isUnderWay(work) || now < (closesAt ?? (terms.length ? 0 : Infinity))) return false;
  return terms.every(({ closes }) => now >= closes);
}

const isOpenToSomeone = (work, now) =>
  isUnderWay(work) || everyonesTerms(work).some(({ opens, closes }) => opens <= now && now < closes);

export function isReleased(work, seat, part, now) {
  const setting = work.settings[part];
  const isClosed = now >= termsOf(work, seat).closes;
  const isWorking = Boolean(runningOf(work, seat)) || (countsLessonPage(work) && !isClosed);
  if (part !== 'scores') {
    if (runningOf(work, seat)) return false;
    if (setting !== 'released' && (isWorking || work.outages.length)) return false;
  }
  const hasHandedIn = work.attempts.some((each) => each.seat === seat && isHandedIn(each));
  return {
    submitted: part === 'scores' || hasHandedIn || isClosedForEveryone(work, now),
    finished: (isClosed || attemptsLeft(work, seat) < 1) && !isWorking,
    closed: isClosedForEveryone(work, now),
    dated: now >= work.settings[`${part}At`] && (part === 'scores' || isClosedForEveryone(work, now)),
    held: false,
    released: true,
  }[setting];
}

function has(work, running, content, part) {
  if (work.kind === 'lesson' && (content !== 'lab' || (part === 'answers' && countsLessonPage(work)))) return false;
  const versions = [work.version, ...running.map(({ version }) => version)];
  return versions.some(({ questions }) => questions.some((each) => each.content === content));
}

export const seatsOf = ({ classes }, person) =>
  classes.flatMap((room) => (room.isArchived ? [] : rosterOf(room))).filter((seat) => seat.person === person);

/** `except` is the assignment whose own release has been asked already. */
export function isHeld(term, person, content, part, except?) {
  const works = term.works.filter((work) => isLive(work) && work !== except);
  const seats = seatsOf(term, person);
  if (seats.length) {
    const holds = (work, seat) =>
      work.class === seat.class &&
      has(work, [runningOf(work, seat)].filter(Boolean), content, part) &&
      !isReleased(work, seat, part, term.now);
    return works.some((work) => seats.some((seat) => holds(work, seat)));
  }
  if (term.classes.some(({ staff }) => staff.includes(person))) return false;
  return works.some(
    (work) =>
      has(work, runningIn(work), content, part) &&
      isOpenToSomeone(work, term.now) &&
      work.settings[part] !== 'released',
  );
}

/** Whether the review of an attempt shows its student that part of a question. */
export const reviewShows = (term, { work, seat }, { content }, part) =>
  isReleased(work, seat, part, term.now) && !isHeld(term, seat.person, content, part, work);

/** `version` is one that the assignment or one of its attempts uses. */
export function getsAssignedSolution(term, person, work, version) {
  if (isHeld(term, person, 'lab', 'solutions')) return false;
  if (work.class.staff.includes(person)) return true;
  const seat = seatsOf(term, person).find((each) => each.class === work.class);
  if (!seat || !isLive(work) || !isReleased(work, seat, 'solutions', term.now)) return false;
  return work.attempts.some((each) => each.seat === seat && isHandedIn(each) && each.version === version);
}

export const versionsOf = (work) => [...new Set([work.version, ...work.attempts.map(({ version }) => version)])];

export const getsStaffKeys = (term, person, work) =>
  work.class.staff.includes(person) &&
  !versionsOf(work).some(({ questions }) => questions.some(({ content }) => isHeld(term, person, content, 'answers')));

/** How each date for keys stands, so that a run can show that it met them all. */
export const stagesOfDates = (work, now) =>
  ['answersAt', 'solutionsAt']
    .flatMap((field) => work.settings[field] ?? [])
    .map((at) => (now < at ? 'to come' : isClosedForEveryone(work, now) ? 'passed' : 'waits'));

/** Whether a draft has a lab whose solution one of its students gets now. */
export const wouldHoldSolution = (term, draft) =>
  draft.kind !== 'quiz' && rosterOf(draft.class).some(({ person }) => !isHeld(term, person, 'lab', 'solutions'));
