import { join } from 'node:path';
import { allLabFolders, allQuizzes, assessmentsOf } from './assessments.ts';
import { type Course, type Lesson, labFolders } from './course.ts';
import { drillFolders } from './drills.ts';
import { figuresOf, noSuchFigure } from './figures-file.ts';
import { namesIn, statOf } from './files.ts';
import { findImage } from './images.ts';
import { readDrill } from './labs/drill-file.ts';
import { LabError } from './labs/lab-error.ts';
import { labFileIn } from './labs/lab-files.ts';
import { readLessonFile } from './lesson-file.ts';
import { compileLesson, diagramProblems } from './mdx/compile.ts';
import type { Reference } from './mdx/links.ts';
import { PAGE_IDS, type Section } from './mdx/sections.ts';
import { firstProblems, type Problem } from './problem.ts';

async function linkFault(course: Course, from: Lesson, url: string): Promise<string | undefined> {
  const [, id = from.id, anchor] = /^(?:lesson:([^#]+))?(?:#(.*))?$/i.exec(url) ?? [];
  const lesson = course.lessons.find((candidate) => candidate.id === id);
  if (!lesson) return `No lesson of this course has the id "${id}".`;
  const { findings } = await compileLesson(lesson.file);
  if (!anchor || !findings) return undefined;
  const anchors = [...findings.sections.map((section) => section.id), ...lesson.labIds.map((lab) => `lab-${lab}`)];
  anchors.push(...Object.keys(lesson.formerAnchors ?? {}));
  if (anchors.includes(anchor) || (anchor === 'quiz' && lesson.quiz)) return undefined;
  return `"${lesson.title}" has no heading with the id "${anchor}".`;
}

async function referenceFault(course: Course, lesson: Lesson, { kind, target }: Reference, labIds: string[]) {
  switch (kind) {
    case 'link':
      return linkFault(course, lesson, target);
    case 'image':
      return findImage(lesson.dir, target) ? undefined : `There is no image \`${target}\` in the lesson's folder.`;
    case 'lab':
      return labIds.includes(target) ? undefined : `No lesson has a folder \`labs/${target}\`.`;
    case 'figure':
      // A file that cannot be read has problems of its own.
      return figuresOf(lesson).value?.every(({ id }) => id !== target) ? noSuchFigure(target) : undefined;
    case 'quiz':
      return lesson.quiz ? undefined : 'There is no `quiz.yaml` beside this lesson.';
  }
}

function formerAnchorProblems({ file, formerAnchors = {} }: Lesson, sections: Section[]): Problem[] {
  const headings = sections.filter(({ title }) => title).map(({ id }) => id);
  function faultOf(former: string, current: string): string | undefined {
    if (!/^[^\s#]+$/.test(former)) return `"${former}" is not an anchor. Write it as in a link, without the \`#\`.`;
    if ([...headings, ...PAGE_IDS].includes(former)) return `"${former}" is still an anchor of this lesson.`;
    if (headings.includes(current)) return undefined;
    return `No heading has the id "${current}". The ids are: ${headings.join(', ') || 'none'}.`;
  }
  return Object.entries(formerAnchors).flatMap(([former, current]) => {
    const message = faultOf(former, current);
    return message ? { file, line: readLessonFile(file).lineOf('formerAnchors', former), message } : [];
  });
}

async function lessonProblems(course: Course, lesson: Lesson, labIds: string[]): Promise<Problem[]> {
  const { file } = lesson;
  const compiled = await compileLesson(file);
  const problems = [...compiled.problems, ...(await diagramProblems(file))];
  if (compiled.findings) problems.push(...formerAnchorProblems(lesson, compiled.findings.sections));
  for (const [index, id] of lesson.prerequisites.entries()) {
    const message = await linkFault(course, lesson, `lesson:${id}`);
    if (message) problems.push({ file, line: readLessonFile(file).lineOf('prerequisites', index), message });
  }
  for (const reference of compiled.findings?.references ?? []) {
    const message = await referenceFault(course, lesson, reference, labIds);
    if (message) problems.push({ file, line: reference.line, message });
  }
  return [...firstProblems(problems), ...(lesson.quiz?.problems ?? []), ...figuresOf(lesson).problems];
}

function repeatedIds(kind: string, items: { id: string; file: string }[]): Problem[] {
  return items
    .filter((item) => items.find(({ id }) => id === item.id) !== item)
    .map(({ id, file }) => ({ file, line: 1, message: `Another ${kind} of this course has the id "${id}".` }));
}

function unlistedLessons({ dir, lessons }: Course): Problem[] {
  return namesIn(dir)
    .map((name) => join(dir, name, 'lesson.mdx'))
    .filter((file) => statOf(file) && !lessons.some((lesson) => lesson.file === file))
    .map((file) => ({ file, line: 1, message: 'No module in course.yaml lists this lesson, so it is not shown.' }));
}

function labQuestionProblems(course: Course): Problem[] {
  const labs = allLabFolders(course);
  return allQuizzes(course).flatMap(({ kind, quiz }) =>
    quiz.questions.flatMap((question, index) => {
      if (question.type !== 'lab') return [];
      const lab = labs.find(({ id }) => id === question.lab);
      if (lab && (kind === 'assessment' || !lab.isAssessment)) return [];
      const message = lab
        ? `The lab "${lab.id}" belongs to an assessment, so a lesson cannot ask for it.`
        : `No lesson or assessment has a folder \`labs/${question.lab}\`.`;
      return { file: quiz.file, line: quiz.lineOf('questions', index, 'lab'), message };
    }),
  );
}

function misplacedTests(course: Course): Problem[] {
  return allQuizzes(course)
    .filter(({ quiz: { after } }) => after && !course.lessons.some(({ id }) => id === after))
    .map(({ quiz: { file, lineOf, after } }) => ({
      file,
      line: lineOf('after'),
      message: `No lesson of this course has the id "${after}".`,
    }));
}

function unknownDrillLessons(course: Course): Problem[] {
  return drillFolders(course).flatMap(({ dir }) => {
    try {
      const { file, lineOf, cause } = readDrill(dir);
      if (!cause.lesson || course.lessons.some(({ id }) => id === cause.lesson)) return [];
      return { file, line: lineOf('lesson'), message: `No lesson of this course has the id "${cause.lesson}".` };
    } catch (error) {
      // Its mistakes are told when the lab is loaded.
      if (error instanceof LabError) return [];
      throw error;
    }
  });
}

/** Every mistake in a course's structure, lessons and quizzes. No lab or predict question is loaded or played. */
export async function courseProblems(course: Course, only: Lesson[] = course.lessons): Promise<Problem[]> {
  const labs = allLabFolders(course).map(({ id, dir }) => ({ id, file: labFileIn(dir) }));
  const labIds = labFolders(course).map(({ id }) => id);
  const quizzes = allQuizzes(course).map(({ quiz }) => quiz);
  const problems = course.problems.length > 0 ? [...course.problems] : unlistedLessons(course);
  for (const lesson of only) problems.push(...(await lessonProblems(course, lesson, labIds)));
  return [
    ...problems,
    ...assessmentsOf(course).flatMap(({ quiz }) => quiz?.problems ?? []),
    ...labQuestionProblems(course),
    ...misplacedTests(course),
    ...unknownDrillLessons(course),
    ...repeatedIds('lab', labs),
    ...repeatedIds('quiz', quizzes),
  ];
}
