// Makes new content. Each function refuses, with a Refusal, before it writes anything, and overwrites nothing.

import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isMap, parseDocument } from 'yaml';
import { allLabFolders, allQuizzes } from '../../content/assessments.ts';
import { DEFAULT_AUDIENCE, reaches } from '../../content/audience.ts';
import { ASSESSMENTS_FOLDER, readCourse } from '../../content/course.ts';
import { readText, statOf, withLineEndsOf } from '../../content/files.ts';
import { idSchema } from '../../quiz/schema.ts';
import { capitalised } from '../../words/capitalised.ts';
import { Refusal } from '../../words/refusal.ts';
import { labTag } from '../lab-tag.ts';
import { nearPath } from '../remark.ts';
import { folderAbove, isInside } from '../scope.ts';
import { setHead } from './course-head.ts';
import { refreshEditorSupport, schemaLine, writeEditorSupport } from './editor-support.ts';
import { withLesson } from './list-lesson.ts';
import { courseText, labFiles, lessonText, type Named, quizText } from './templates.ts';

const FIRST_LESSON = 'first-lesson';
const FIRST_LAB = 'first-lab';

/** An id and a title that follow from a folder's name, where they are not given. */
function namesFor(dir: string, given: Partial<Named>): Named {
  const words = basename(dir)
    .replace(/[-_\s]+/g, ' ')
    .trim();
  const plain = words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const { id = plain.match(/[a-z0-9]+/g)?.join('-') ?? '', title = capitalised(words) } = given;
  const [issue] = idSchema.safeParse(id).error?.issues ?? [];
  if (issue) throw new Refusal(`the id "${id}" ${issue.message}. Give one with --id.`);
  if (!title.trim()) throw new Refusal('the title must not be empty');
  return { id, title };
}

/** A folder that is only a fresh git repository counts as empty. */
function refuseIfUsed(dir: string): void {
  const stats = statOf(dir);
  const isSpare = (name: string) => /^(\.|readme|licen[cs]e)/i.test(name);
  if (stats && !(stats.isDirectory() && readdirSync(dir).every(isSpare))) {
    throw new Refusal(`${nearPath(dir)} is already there${stats.isDirectory() ? ', and is not empty' : ''}`);
  }
}

function refuseIfTaken(kind: string, id: string, others: { id: string }[]): void {
  if (others.some((other) => other.id === id)) throw new Refusal(`another ${kind} of this course has the id "${id}"`);
}

function create(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: 'wx' });
}

/** The edit of a file, ready to be saved with the line ends that it had. */
function edit(file: string, change: (text: string) => string): () => void {
  const { value, problems } = readText(file);
  if (value === undefined) throw new Refusal(`${nearPath(file)}: ${problems[0]?.message}`);
  const text = change(value);
  return () => writeFileSync(file, withLineEndsOf(file, text));
}

function courseAbove(path: string, kind: string): string {
  const dir = folderAbove(path, 'course.yaml');
  if (dir) return dir;
  throw new Refusal(
    `a ${kind} belongs in a course, and no folder above ${nearPath(path)} has a course.yaml. Start with \`warren new course\`.`,
  );
}

function supportIn(courseDir: string | undefined) {
  const hasSupport = courseDir !== undefined && refreshEditorSupport(courseDir);
  return (file: string, name: 'quiz' | 'lab' | 'attempts') => (hasSupport ? schemaLine(courseDir, file, name) : '');
}

const isLesson = (dir: string) => statOf(join(dir, 'lesson.mdx')) !== undefined;
const isAssessment = (dir: string) => basename(dirname(dir)) === ASSESSMENTS_FOLDER;

/** A course with a lesson, a quiz and a lab. */
export function newCourse(dir: string, given: Partial<Named> = {}, audience = DEFAULT_AUDIENCE): string {
  const names = namesFor(dir, given);
  refuseIfUsed(dir);
  const [file, lesson] = [join(dir, 'course.yaml'), join(dir, FIRST_LESSON)];
  create(file, schemaLine(dir, file, 'course') + courseText(names, FIRST_LESSON, audience));
  writeEditorSupport(dir);
  create(join(lesson, 'lesson.mdx'), `${lessonText(namesFor(lesson, {}))}\n${labTag(FIRST_LAB)}\n`);
  newQuiz(lesson);
  newLab(join(lesson, 'labs', FIRST_LAB));
  return dir;
}

/** A copy that shares no file with its original. Its audience is the original's, but no wider than `widest`
 * unless it takes the original's place. */
export function copyCourse(from: string, dir: string, given: Partial<Named> = {}, widest = DEFAULT_AUDIENCE): string {
  const original = readCourse(from);
  const names = namesFor(dir, { ...given, title: given.title ?? `${original.title} (copy)` });
  refuseIfUsed(dir);
  if (isInside(dir, from)) throw new Refusal('a copy cannot lie inside its original');
  const [file, originalFile] = [join(dir, 'course.yaml'), join(from, 'course.yaml')];
  const document = parseDocument(readText(originalFile).value ?? '');
  if (document.errors.length > 0 || !isMap(document.contents)) {
    throw new Refusal('the course.yaml of the original has a mistake. Mend it first.');
  }
  const replaces = names.id === original.id;
  const ceiling = original.status !== 'published' ? 'authors' : replaces ? original.audience : widest;
  const audience = reaches(original.audience, ceiling) ? ceiling : original.audience;
  setHead(document, {
    ...names,
    audience,
    status: undefined,
    ...(!replaces && { copyOf: original.id }),
  });
  const isContent = (path: string) =>
    path === from || (path !== originalFile && !/^(\.|node_modules$)/.test(basename(path)));
  cpSync(from, dir, { recursive: true, dereference: true, force: false, filter: isContent });
  writeEditorSupport(dir);
  // Last, as a folder is no course without it: a copy that is cut short is never served.
  const text = document.toString({ lineWidth: 0 }).replace(/^# yaml-language-server:.*\n/, '');
  create(file, schemaLine(dir, file, 'course') + text);
  return dir;
}

/** Lists it in course.yaml too, at the end of the last module unless another is given. */
export function newLesson(dir: string, given: Partial<Named> = {}, moduleIndex?: number): string {
  const courseDir = courseAbove(dir, 'lesson');
  const names = namesFor(dir, given);
  const folder = relative(courseDir, dir).split(sep).join('/');
  if (folder.split('/')[0] === ASSESSMENTS_FOLDER || folderAbove(dir, 'lesson.mdx')) {
    throw new Refusal(`a lesson cannot lie inside another, or in \`${ASSESSMENTS_FOLDER}\``);
  }
  refuseIfUsed(dir);
  refuseIfTaken('lesson', names.id, readCourse(courseDir).lessons);
  const saveList = edit(join(courseDir, 'course.yaml'), (text) => withLesson(text, folder, moduleIndex));
  create(join(dir, 'lesson.mdx'), lessonText(names));
  saveList();
  return dir;
}

/** `path` is a lesson's folder, or `assessments/NAME`, with or without `quiz.yaml` after it. */
export function newQuiz(path: string, { title }: Partial<Named> = {}): string {
  const dir = /^quiz(\.ya?ml)?$/.test(basename(path)) && !isLesson(path) ? dirname(path) : path;
  const file = join(dir, 'quiz.yaml');
  const courseDir = courseAbove(dir, 'quiz');
  if (!isLesson(dir) && !isAssessment(dir)) {
    throw new Refusal(
      `${nearPath(dir)} has no lesson.mdx. Name a lesson's folder, or ${ASSESSMENTS_FOLDER}/NAME for a test.`,
    );
  }
  refuseIfUsed(file);
  const names = isLesson(dir) ? undefined : namesFor(dir, { title });
  const quizzes = allQuizzes(readCourse(courseDir)).map(({ quiz }) => quiz);
  if (names) refuseIfTaken('quiz', names.id, quizzes);
  create(file, supportIn(courseDir)(file, 'quiz') + quizText(names?.title ?? title));
  return file;
}

/** `path` is `LESSON/labs/NAME` or just `LESSON/NAME`. No lesson is changed, so students do not see the sample. */
export function newLab(path: string, given: Partial<Named> = {}): string {
  const names = namesFor(path, given);
  const parent = basename(dirname(path)) === 'labs' ? dirname(dirname(path)) : dirname(path);
  const courseDir = folderAbove(path, 'course.yaml');
  const hasHome = isLesson(parent) || isAssessment(parent);
  if (courseDir && !hasHome)
    throw new Refusal('a lab belongs to a lesson or an assessment: name it as LESSON/labs/NAME');
  const dir = hasHome ? join(parent, 'labs', names.id) : join(dirname(path), names.id);
  refuseIfUsed(dir);
  if (courseDir) refuseIfTaken('lab', names.id, allLabFolders(readCourse(courseDir)));
  const headOf = supportIn(courseDir);
  for (const [name, text] of Object.entries(labFiles(names))) {
    create(
      join(dir, name),
      (name.endsWith('.yaml') ? headOf(join(dir, name), name === 'lab.yaml' ? 'lab' : 'attempts') : '') + text,
    );
  }
  return dir;
}
