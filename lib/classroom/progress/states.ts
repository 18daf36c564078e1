// Where one student stands on a lab or a lesson. Pure.

export const STATE_WORDS = { 'not-started': 'Not started', working: 'Working', stuck: 'Stuck', passed: 'Passed' };

export type State = keyof typeof STATE_WORDS;

/** Failed runs in a row, or else answers that the server did not pass. */
export const STUCK_AFTER = 3;
export const RECENT_DAYS = 7;
/** Lessons that most of the class has passed, and the student has not. */
export const BEHIND_BY = 2;

export interface Stuck {
  lab: string;
  /** The first that they miss. Null if they meet them all, and trip a limit. */
  goal: string | null;
  /** Only the server checks that goal. */
  hiddenTitle?: string;
  tries: number;
  at: Date;
}

/** What one student has done in a class's course. */
export interface Work {
  /** By the server's word alone. */
  passedLabs: Set<string>;
  begunLabs: Set<string>;
  stuck: Map<string, Stuck>;
  /** A lab's id, once for each answer that the server graded and did not pass. */
  refused: string[];
  openedLessons: Set<string>;
  completedLessons: Set<string>;
  activeAt: Date | null;
}

export function labState({ passedLabs, stuck, begunLabs }: Work, lab: string): State {
  if (passedLabs.has(lab)) return 'passed';
  if (stuck.has(lab)) return 'stuck';
  return begunLabs.has(lab) ? 'working' : 'not-started';
}

/** A student's own "Mark as complete" passes only a lesson that has no lab. */
export function lessonState(work: Work, { id, labIds }: { id: string; labIds: string[] }): State {
  const labs = labIds.map((lab) => labState(work, lab));
  if (labs.length > 0 ? labs.every((state) => state === 'passed') : work.completedLessons.has(id)) return 'passed';
  if (labs.includes('stuck')) return 'stuck';
  return work.openedLessons.has(id) || labs.some((state) => state !== 'not-started') ? 'working' : 'not-started';
}

export const isRecent = (at: Date | null, now: Date) => at !== null && +now - +at < RECENT_DAYS * 86_400_000;

/** The labs that they are stuck on and have tried lately, latest first. */
export const stuckNow = ({ stuck }: Work, now: Date) =>
  [...stuck.values()].filter(({ at }) => isRecent(at, now)).sort((a, b) => +b.at - +a.at);
