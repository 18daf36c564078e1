// Which goals stop a class now.
import { database } from '../../db/database.ts';
import { ENROLLED, type StaffAccess } from '../classes/access.ts';
import { grouped } from '../grouped.ts';
import type { Stuck } from './states.ts';
import type { Syllabus } from './syllabus.ts';

const MOST_STOPS = 3;

/** Gives a stuck student's lab and goal in words. Staff who are students elsewhere are not told a hidden goal. */
export async function stopWording({ viewer }: StaffAccess, syllabus: Syllabus) {
  const isStudent = (await (await database()).seat.count({ where: { userId: viewer.id, ...ENROLLED } })) > 0;
  return async ({ lab, goal, hiddenTitle }: Stuck) => {
    const outline = await syllabus.outlineOf(lab);
    const title = hiddenTitle
      ? isStudent
        ? 'A goal that only the server checks'
        : hiddenTitle
      : outline?.goals.find(({ id }) => id === goal)?.title;
    return {
      lab,
      labTitle: outline?.title ?? lab,
      goalTitle:
        goal === null ? 'The run trips a limit, such as an endless loop' : (title ?? 'A goal that has since changed'),
      isHidden: hiddenTitle !== undefined,
    };
  };
}

interface Row {
  student: { id: string; name: string };
  stuck: Stuck[];
}

/** Those that stop the most students, each with its students by how often they have tried. */
export function stopsAmong(rows: Row[], inWords: Awaited<ReturnType<typeof stopWording>>) {
  const cases = rows.flatMap(({ student, stuck }) => stuck.map((each) => ({ ...each, student })));
  cases.sort((a, b) => b.tries - a.tries);
  const groups = [...grouped(cases, ({ lab, goal }) => `${lab} ${goal}`)].sort(([, a], [, b]) => b.length - a.length);
  return Promise.all(
    groups.slice(0, MOST_STOPS).flatMap(([id, group]) =>
      group.slice(0, 1).map(async (first) => ({
        id,
        ...(await inWords(first)),
        students: group.map(({ student: { id, name } }) => ({ id, name })),
      })),
    ),
  );
}
