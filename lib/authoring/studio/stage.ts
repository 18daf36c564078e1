// Lays a draft out in the cache, so that the readers and checks of published content work on it unchanged.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ASSESSMENTS_FOLDER, type Course, type Lesson, readCourse } from '../../content/course.ts';
import { namesIn, statOf } from '../../content/files.ts';
import { frontMatterOf } from '../../content/lesson-file.ts';
import { compileLesson } from '../../content/mdx/compile.ts';
import { imagePathsIn } from '../../content/question-images.ts';
import { draftsDir } from '../../content/threads/threads.ts';
import { readYamlAhead } from '../../content/yaml.ts';
import { dataDir } from '../../hosts/node/settings.ts';
import type { WorkingFile } from './drafts.ts';
import { readImage } from './images.ts';
import type { Unit } from './units.ts';

export interface Staged {
  /** The course as it would be with the draft published. Its other lessons are the published ones. */
  course: Course;
  dir: string;
  lesson?: Lesson;
  /** The images that the draft shows and the course lacks. */
  newImages: { name: string; bytes: Buffer }[];
}

/** Leaves a file that is already right alone, so that what was compiled from it stays cached. */
function put(file: string, content: string | Buffer): void {
  if (statOf(file) && readFileSync(file).equals(Buffer.from(content))) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function link(realDir: string, stagedDir: string): void {
  if (!statOf(realDir)?.isDirectory() || statOf(stagedDir)) return;
  mkdirSync(dirname(stagedDir), { recursive: true });
  rmSync(stagedDir, { force: true });
  symlinkSync(realDir, stagedDir, 'junction');
}

function courseWith({ course, lesson: old }: Unit, lesson: Lesson): Course {
  const modules = course.modules.map((module) => ({
    ...module,
    lessons: module.lessons.map((one) => (one === old ? lesson : one)),
  }));
  return { ...course, modules, lessons: [...modules.flatMap(({ lessons }) => lessons), ...(old ? [] : [lesson])] };
}

const folderName = (...parts: string[]) => createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 20);
const stagesOf = (userId: string) => join(draftsDir(), folderName(userId));

/** `purpose` keeps a publication's copy apart from the preview's, which changes with every key. */
export function stageRoot(userId: string, { course, folder }: Unit, purpose = 'preview'): string {
  return join(stagesOf(userId), folderName(course.dir, folder, purpose));
}

/** Deletes this server's copies of an author's drafts. Earlier releases kept everyone's together, in `studio`. */
export function removeStaged(userId: string): void {
  for (const dir of [stagesOf(userId), join(dataDir(), 'cache', 'studio')])
    rmSync(dir, { recursive: true, force: true });
}

export async function stage(userId: string, unit: Unit, files: WorkingFile[], root: string): Promise<Staged> {
  for (const { name, text } of files) await readYamlAhead(name.endsWith('.yaml') ? text : (frontMatterOf(text) ?? ''));
  const dir = join(root, unit.folder);
  for (const { name, text } of files) {
    const isOptional = unit.kind === 'lesson' && name !== 'lesson.mdx';
    if (isOptional && !text.trim()) rmSync(join(dir, name), { force: true });
    else put(join(dir, name), text);
  }
  // A lesson's folder gets no link, since its images would be written and removed through it.
  if (unit.kind === 'assessment') link(join(unit.dir, 'labs'), join(dir, 'labs'));
  for (const name of namesIn(join(unit.course.dir, ASSESSMENTS_FOLDER))) {
    link(join(unit.course.dir, ASSESSMENTS_FOLDER, name), join(root, ASSESSMENTS_FOLDER, name));
  }
  const staged: Staged = { course: { ...unit.course, dir: root }, dir, newImages: [] };
  async function layOut(images: string[]) {
    for (const name of new Set(images)) {
      const image = await readImage(userId, unit, name);
      if (image) put(join(dir, name), image.bytes);
      else if (statOf(join(dir, name))?.isFile()) rmSync(join(dir, name));
      if (image?.isDraft && !staged.newImages.some((added) => added.name === name))
        staged.newImages.push({ name, bytes: image.bytes });
    }
  }
  // An assessment's `labs` is a link, through which nothing may be written.
  const inQuiz = imagePathsIn(files.find(({ name }) => name === 'quiz.yaml')?.text ?? '');
  await layOut(inQuiz.filter((path) => !/^labs\//i.test(path)));
  if (unit.kind !== 'lesson') return staged;

  const alone = { id: unit.course.id, title: 'Draft', modules: [{ title: 'Draft', lessons: [unit.folder] }] };
  put(join(root, 'course.yaml'), JSON.stringify(alone));
  const [draft] = readCourse(root).lessons;
  if (!draft) throw new Error(`The draft of ${unit.folder} could not be read back.`);
  const lesson = { ...draft, publishedDir: unit.dir };
  const references = (await compileLesson(lesson.file)).value?.references ?? [];
  await layOut(references.filter(({ kind }) => kind === 'image').map(({ target }) => target));
  return { ...staged, course: { ...courseWith(unit, lesson), dir: root }, lesson };
}
