// Lays a course out over the weeks of a term. Uses nothing of the server, so the form shows what will be stored.
import { Temporal } from 'temporal-polyfill';

export type Role = 'lesson' | 'test' | 'exam';

/** Something of the course that can be planned. `key` is its source's kind and id. */
export interface Plannable {
  key: string;
  role: Role;
  id: string;
  title: string;
  minutes: number | null;
  /** The class has it already, so it is not added again. */
  isAssigned: boolean;
}

export interface Syllabus {
  /** Each lesson, with the tests that follow it. One with nothing to score has only those. */
  modules: { title: string; optional?: boolean; lessons: Plannable[][] }[];
  exams: Plannable[];
}

/** `day` counts from the first day of the term's week. */
export interface Moment {
  day: number;
  time: string;
}

export interface Rhythm {
  /** The places of the chosen ones in the syllabus. */
  modules: number[];
  exams: string[];
  firstDay: string;
  /** Of lessons. Exams come in the week after them. */
  weeks: number;
  /** Counted from 0, over all the weeks of the term. */
  freeWeeks: number[];
  lessons: { opens: Moment; due: Moment };
  tests: { opens: Moment; due: Moment };
  hasTests: boolean;
}

const indexOfLeast = (numbers: number[]) => numbers.indexOf(Math.min(...numbers));

/** In order, and as evenly as whole modules allow. With more weeks than modules, the longest ones are split. */
function spread<Lesson>(modules: Lesson[][], weeks: number): Lesson[][] {
  const groups = modules.filter((lessons) => lessons.length > 0);
  while (groups.length > weeks) {
    const at = indexOfLeast(groups.slice(1).map((next, n) => next.length + (groups[n]?.length ?? 0)));
    groups.splice(at, 2, groups.slice(at, at + 2).flat());
  }
  const shares = groups.map((lessons) => ({ lessons, parts: 1 }));
  for (let spare = Math.min(weeks, groups.flat().length) - groups.length; spare > 0; spare--) {
    const longest = shares[indexOfLeast(shares.map(({ lessons, parts }) => -lessons.length / parts))];
    if (longest) longest.parts++;
  }
  return shares.flatMap(({ lessons, parts }) => {
    const edge = (n: number) => Math.ceil((n * lessons.length) / parts);
    return Array.from({ length: parts }, (_, n) => lessons.slice(edge(n), edge(n + 1)));
  });
}

/** A due time that is not after the opening falls in the next week. */
function windowIn(week: Temporal.PlainDate, { opens, due }: Rhythm['lessons'], zone: string) {
  const on = ({ day, time }: Moment, weeks = 0) => week.add({ weeks, days: day }).toPlainDateTime(time);
  const start = on(opens);
  const end = on(due, Temporal.PlainDateTime.compare(on(due), start) > 0 ? 0 : 1);
  const from = start.toZonedDateTime(zone).epochMilliseconds;
  const to = end.toZonedDateTime(zone).epochMilliseconds;
  // An opening in an hour that the clocks skip moves later, and could pass the end.
  const dueAt = to > from ? to : from + start.until(end).total('milliseconds');
  return { opensAt: new Date(from).toISOString(), dueAt: new Date(dueAt).toISOString() };
}

export function layOut(syllabus: Syllabus, rhythm: Rhythm, zone: string) {
  const modules = syllabus.modules.filter((_, index) => rhythm.modules.includes(index)).map(({ lessons }) => lessons);
  const exams = syllabus.exams.filter(({ id }) => rhythm.exams.includes(id));
  const waiting = [
    ...spread(modules, rhythm.weeks).map((lessons) => lessons.flat()),
    ...(exams.length > 0 ? [exams] : []),
  ];
  const weeks = [];
  for (let index = 0; waiting.length > 0; index++) {
    const start = Temporal.PlainDate.from(rhythm.firstDay).add({ weeks: index });
    const isFree = rhythm.freeWeeks.includes(index);
    const items = ((!isFree && waiting.shift()) || [])
      .filter(({ role, isAssigned }) => !isAssigned && (role !== 'test' || rhythm.hasTests))
      .map((item) => ({ ...item, ...windowIn(start, item.role === 'lesson' ? rhythm.lessons : rhythm.tests, zone) }));
    weeks.push({ start: start.toString(), isFree, items });
  }
  return weeks;
}
