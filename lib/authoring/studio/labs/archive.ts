// An archived lab lies in a folder beside `labs`, where nothing but the studio looks.
import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allQuizzes } from '../../../content/assessments.ts';
import { type Course, readCourse } from '../../../content/course.ts';
import { Refusal } from '../../../words/refusal.ts';
import { fileOf, unitAt, whyReadOnly } from '../units.ts';
import { whileLocked } from '../write-files.ts';
import { ARCHIVED_LABS, homeOf, type LabPlace, labAt } from './folders.ts';

function refuseWhileUsed(course: Course, id: string): void {
  const uses = [
    ...course.lessons.flatMap(({ title, labIds }) => (labIds.includes(id) ? `The lesson “${title}” shows it.` : [])),
    ...allQuizzes(course).flatMap(({ kind, name, quiz }) =>
      quiz.questions.some((question) => question.type === 'lab' && question.lab === id)
        ? `The ${kind === 'lesson' ? 'quiz' : 'test'} “${name}” asks for it.`
        : [],
    ),
  ];
  if (uses.length === 0) return;
  const remedy = 'Take the lab out there and publish that change. Then you can archive it.';
  throw new Refusal(409, ['This lab is in use.', ...uses, remedy].join(' '));
}

/** Resolves to whether that changed anything. */
export async function setLabArchived({ course, id, dir: seen }: LabPlace, isArchived: boolean): Promise<boolean> {
  const readOnly = await whyReadOnly({ course, dir: seen ?? course.dir });
  if (readOnly) throw new Refusal(409, readOnly);
  let isMoved = false;
  whileLocked(course.dir, () => {
    const now = labAt(readCourse(course.dir), id);
    if (!now.dir) throw new Refusal(404, 'There is no such published lab.');
    if (now.isArchived === isArchived) return;
    if (isArchived) refuseWhileUsed(now.course, id);
    const within = (folder: string) => fileOf(unitAt(course, ''), join(homeOf(course, now.dir ?? ''), folder, id));
    const [live, archived] = [within('labs'), within(ARCHIVED_LABS)];
    const [from, to] = isArchived ? [live, archived] : [archived, live];
    try {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
    } catch (error) {
      throw new Refusal(409, `Its folder could not be moved (${(error as NodeJS.ErrnoException).code}).`);
    }
    isMoved = true;
  });
  return isMoved;
}
