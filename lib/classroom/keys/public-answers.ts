// What a student could look up: practice answers are a request away, and what Warren ships is in its source.
import { allLabFolders, allQuizzes } from '../../content/assessments.ts';
import { courseDirsIn, listCourses } from '../../content/catalog.ts';
import { type Course, readCourse } from '../../content/course.ts';
import { findAnyLab } from '../../content/find-lab.ts';
import { installed } from '../../hosts/node/installation.ts';
import type { Question } from '../../quiz/schema.ts';
import { type Fingerprints, hasAny, labFingerprints, questionFingerprints } from './fingerprints.ts';

const shippedDirs = () => courseDirsIn(installed('content'));

/** A shipped course is public even when another with its id is served in its place. */
function everyCourse() {
  const shipped = shippedDirs();
  return [
    ...shipped.map((dir) => ({ course: readCourse(dir), isShipped: true })),
    ...listCourses().flatMap((course) => (shipped.includes(course.dir) ? [] : { course, isShipped: false })),
  ];
}

/** A course's question stays the same object until its file changes. */
const remembered = new WeakMap<Question, Fingerprints>();

function rememberedFingerprints(question: Question): Fingerprints {
  const fingerprints = remembered.get(question) ?? questionFingerprints(question);
  remembered.set(question, fingerprints);
  return fingerprints;
}

/** Tells whether a question is also in a lesson or a shipped course. */
export function publicQuestions(): (question: Question) => boolean {
  const questions = everyCourse().flatMap(({ course, isShipped }) =>
    allQuizzes(course).flatMap(({ kind, quiz }) => (isShipped || kind === 'lesson' ? quiz.questions : [])),
  );
  const known = new Set(questions.flatMap(rememberedFingerprints));
  return (question) => hasAny(known, questionFingerprints(question));
}

async function fingerprintsOf(course: Course, id: string) {
  const lab = (await findAnyLab(course, id))?.value;
  return lab ? labFingerprints(course.id, lab) : [];
}

/** The ids of the course's labs that are also in a lesson or a shipped course. */
export async function publicLabsOf(course: Course): Promise<Set<string>> {
  const folders = allLabFolders(course);
  const ids = new Set(folders.map(({ id }) => id));
  const inDoubt = shippedDirs().includes(course.dir) ? [] : folders.filter(({ isAssessment }) => isAssessment);
  // Comparing loads every lab on the site, which takes seconds the first time.
  if (inDoubt.length === 0) return ids;
  const others = everyCourse().flatMap(({ course: other, isShipped }) =>
    allLabFolders(other).flatMap(({ id, isAssessment }) =>
      isShipped || !isAssessment ? fingerprintsOf(other, id) : [],
    ),
  );
  const known = new Set((await Promise.all(others)).flat());
  for (const { id } of inDoubt) if (!hasAny(known, await fingerprintsOf(course, id))) ids.delete(id);
  return ids;
}
