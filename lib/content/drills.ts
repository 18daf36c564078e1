// On-call drills: practice labs that belong to no lesson, so that nothing around them names their cause.
import { type QuizDefinition, quizSchema } from '../quiz/schema.ts';
import { type Course, type CourseHead, labFolders, labFoldersIn } from './course.ts';
import type { Cause } from './labs/drill-file.ts';
import { isDrill } from './labs/lab-files.ts';

const DRAWS = [1, 2, 3];
const POINTS = 10;

export const drillFolders = ({ dir }: CourseHead) => labFoldersIn(dir, 'drills').filter(({ dir }) => isDrill(dir));

/** Every lab that a reader of the course may open. */
export const practiceFolders = (course: Course) => [...labFolders(course), ...drillFolders(course)];

/** What an instructor can assign so that each attempt draws its own drills. */
export function drillQuizzes(course: CourseHead): (QuizDefinition & { id: string })[] {
  // A broken system meets some goals as it is, so a share of them is worth nothing.
  const questions = drillFolders(course).map(({ id }) => ({
    ...{ id, type: 'lab', lab: id, pool: 'drills', points: POINTS, scoring: 'all-or-nothing' },
    prompt: 'You are on call. Find the fault in this system, and fix it.',
  }));
  return DRAWS.filter((draw) => draw < questions.length).flatMap((draw) => {
    const title = draw === 1 ? 'An on-call drill' : `${draw} on-call drills`;
    const { data } = quizSchema.safeParse({
      title,
      shuffleQuestions: true,
      pools: [{ id: 'drills', draw }],
      questions,
    });
    return data ? { ...data, id: `draw-${draw}` } : [];
  });
}

export interface ShownCause {
  name: string;
  lesson?: { title: string; href: string };
}

/** The lesson is left out if the reader cannot open it. */
export function shownCause(cause: Cause | undefined, course: Course | undefined): ShownCause | undefined {
  const lesson = course?.lessons.find(({ id }) => id === cause?.lesson);
  return cause && { name: cause.name, lesson: lesson && { title: lesson.title, href: lesson.href } };
}
