// The shape of the tables in tests/classroom/access, which tests/classroom/routes.test.ts plays.
import { visitor } from './api.ts';
import { makeClass, person } from './classes.ts';

/** A table must give the twin content of its own wherever a hash of it is in an address. */
export async function makeWorld({ isTwin = false } = {}) {
  const [ours, theirs] = await Promise.all([
    makeClass({ students: ['Student', 'Classmate'] }),
    makeClass({ students: ['Other student'] }),
  ]);
  const people = {
    administrator: await person('Administrator', { role: 'administrator' }),
    author: await person('Author', { isAuthor: true }),
    instructor: ours.instructor,
    assistant: ours.assistant,
    student: ours.students[0],
    classmate: ours.students[1],
    otherInstructor: theirs.instructor,
    otherAssistant: theirs.assistant,
    otherStudent: theirs.students[0],
    signedOut: visitor(),
  };
  return { ...people, ours, theirs, isTwin };
}

export type World = Awaited<ReturnType<typeof makeWorld>>;
export type Role = Exclude<keyof World, 'ours' | 'theirs' | 'isTwin'>;

export const INSTRUCTOR: Role[] = ['instructor'];
export const STAFF: Role[] = ['instructor', 'assistant'];
export const STUDENTS: Role[] = ['student', 'classmate'];
/** Those who may make a class. */
export const TEACHERS: Role[] = ['administrator', 'instructor', 'otherInstructor'];
export const SIGNED_IN: Role[] = [...TEACHERS, ...STUDENTS, 'author', 'assistant', 'otherAssistant', 'otherStudent'];
export const ANYONE: Role[] = [...SIGNED_IN, 'signedOut'];

export interface Request {
  /** By the name in the brackets. `class`, `seat` (the student's) and `course` have defaults. */
  params?: Record<string, string>;
  query?: Record<string, string>;
  body?: unknown;
}

export interface Row extends Request {
  /** These must succeed. Everyone else must get 401 if signed out, or else 403 or 404. */
  allow: Role[];
  /** Runs once for all who are refused, and again before each who is allowed. */
  prepare?(world: World, params: Record<string, string>, role: Role): Request | Promise<Request>;
  /** What those who are allowed get, when that is not a success. */
  status?: number;
  /** Sends it as a new account, for a call that would end or replace the session of the role's own. */
  endsSession?: boolean;
  /** An LMS sends the browser to it, so it takes requests from other sites. tests/lti has its own checks. */
  isCrossSite?: boolean;
}

export interface AccessTable {
  /** Makes what the rows need, and gives its ids as parameters for all of them. */
  setUp?(world: World): Promise<Record<string, string>>;
  /** Keyed as `POST classes/[class]/seats` or `PAGE /teach/[class]/roster`, and played in order. */
  rows: Record<string, Row>;
}

export const accessTable = (table: AccessTable) => table;
