import { allLabFolders } from '../content/assessments.ts';
import { compileQuiz } from '../content/compile-quiz.ts';
import type { Course } from '../content/course.ts';
import { LabError } from '../content/labs/lab-error.ts';
import { importLab, loadLab } from '../content/labs/load-lab.ts';
import type { Quiz } from '../content/quiz-file.ts';
import { textsOf } from '../quiz/written-texts.ts';
import type { CheckContext } from './check-lab.ts';
import { asErrors, error, note, type Remark } from './remark.ts';

/** Hidden ones too. A lab that does not load has none, and is reported in its own place. */
export async function goalsOf(dir: string, cacheDir: string): Promise<string[] | undefined> {
  try {
    const { lab, hidden = [] } = await importLab(await loadLab(dir, cacheDir));
    return [lab, ...hidden].flatMap(({ goals }) => goals.map((define) => define().id));
  } catch (cause) {
    if (cause instanceof LabError) return undefined;
    throw cause;
  }
}

async function weightFaults(course: Course, quiz: Quiz, cacheDir: string): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const [index, question] of quiz.questions.entries()) {
    if (question.type !== 'lab') continue;
    const dir = allLabFolders(course).find(({ id }) => id === question.lab)?.dir;
    const goals = dir && (await goalsOf(dir, cacheDir));
    if (!goals) continue;
    const weights: Record<string, number> = question.weights ?? {};
    const at = (...path: string[]) => ({ file: quiz.file, line: quiz.lineOf('questions', index, 'weights', ...path) });
    for (const id of Object.keys(weights).filter((key) => !goals.includes(key))) {
      remarks.push(error(at(id), `The lab "${question.lab}" has no goal "${id}". Its goals are ${goals.join(', ')}.`));
    }
    if (goals.every((id) => weights[id] === 0)) remarks.push(error(at(), 'Every goal weighs 0. Give one some weight.'));
  }
  return remarks;
}

const MARKDOWN = /^```|\$\$[^$]+\$\$|!\[[^[\]]*\]\([^()\s]+\)|(?<![\w.*])\*\*\w[^*\n]*\*\*/m;

/** A note, since the question may be meant as it reads. */
function unreadMarkdown(quiz: Quiz): Remark[] {
  return quiz.questions.flatMap((question, index) => {
    const path = question.format ? undefined : textsOf(question).find(({ text }) => MARKDOWN.test(text))?.path;
    if (!path) return [];
    const message =
      'This looks like Markdown, but is shown as it is written. Add `format: markdown`, or `format: plain`.';
    return note({ file: quiz.file, line: quiz.lineOf('questions', index, ...path) }, message);
  });
}

/** Plays every variant of each predict question, tries each formula, and holds each lab question against its lab. */
export async function checkQuiz(course: Course, quiz: Quiz, { pool, cacheDir }: CheckContext): Promise<Remark[]> {
  const [compiled, weights] = await Promise.all([
    compileQuiz(quiz, { pool, triesAll: true }),
    weightFaults(course, quiz, cacheDir),
  ]);
  return [...asErrors(compiled.problems), ...weights, ...unreadMarkdown(quiz)];
}
