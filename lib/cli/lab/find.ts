import { listCourses } from '../../content/catalog.ts';
import { labFolders, readCourse } from '../../content/course.ts';
import { isLabFolder } from '../../content/labs/lab-files.ts';
import { stemOf } from '../../grader/answer-files.ts';
import { nearest } from '../../grader/explain/spelling.ts';
import type { LabOutline } from '../../grader/report.ts';
import { nameOf } from '../../grader/story/plain-stories.ts';
import { Refusal } from '../../words/refusal.ts';
import { userPath } from '../command.ts';

/** `name` is a lab's folder, its id, or `COURSE/ID`. */
export function findLabDir(name: string): string {
  if (isLabFolder(userPath(name))) return userPath(name);
  const labs = listCourses().flatMap((course) =>
    labFolders(readCourse(course.dir)).map((lab) => ({ ...lab, full: `${course.id}/${lab.id}` })),
  );
  const [lab, ...others] = labs.filter(({ id, full }) => name === id || name === full);
  if (lab && others.length === 0) return lab.dir;
  if (lab)
    throw new Refusal(
      `several courses have this lab. Name one: ${[lab, ...others].map(({ full }) => full).join(', ')}`,
    );
  const near = nearest(
    name,
    labs.map(({ id }) => id),
  );
  throw new Refusal(
    `there is no lab "${name}". ${near ? `Did you mean ${near}?` : 'Each lab’s page shows its command.'}`,
  );
}

/** Which of the programs that a student may change the command is to play. */
export function roleIn({ roles = [] }: LabOutline, wanted: string | undefined): string {
  const role =
    wanted === undefined && roles.length === 1 ? roles[0] : roles.find((one) => stemOf(one) === stemOf(wanted ?? ''));
  if (role) return role;
  if (roles.length === 0) throw new Refusal('this lab has no program to write. Use `warren grade` for its files.');
  throw new Refusal(
    `say which program is yours, with --program: ${roles.map(nameOf).join(' or ')}. The lab plays the rest.`,
  );
}
