import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { database } from '../../db/database.ts';
import { withLesson } from '../scaffold/list-lesson.ts';
import { draftKey, published, type WorkingFile, workingFiles } from './drafts.ts';
import { imageDrafts } from './images.ts';
import { outlineFault, readOutline } from './outline.ts';
import { StudioRefusal } from './refusal.ts';
import { type DraftProblem, draftProblems, programProblems } from './review.ts';
import { type Staged, stage, stageRoot } from './stage.ts';
import { FILES_OF, fileOf, pathOf, type Unit, unitAt, whyReadOnly } from './units.ts';
import { type Author, keepVersions } from './versions.ts';
import { type Write, whileLocked, writeFiles } from './write-files.ts';

type Checked = { problems: DraftProblem[] } & Pick<Staged, 'newImages'>;

async function check(userId: string, unit: Unit, files: WorkingFile[]): Promise<Checked> {
  if (unit.kind === 'outline') {
    const message = outlineFault(unit, readOutline(files[0]?.text ?? ''));
    return { problems: message ? [{ file: 'course.yaml', line: 1, message }] : [], newImages: [] };
  }
  const root = stageRoot(userId, unit, randomUUID());
  try {
    const staged = await stage(userId, unit, files, root);
    const problems = await draftProblems(unit, staged);
    return { ...staged, problems: problems.length > 0 ? problems : await programProblems(unit, staged) };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** The files that were checked together must still be the ones on disk, drafted or not. */
function refuseIfChanged(unit: Unit, files: WorkingFile[]): void {
  const changed = files.find(({ name, base }) => published(unit, name).hash !== base);
  if (!changed) return;
  const message = `Someone else changed ${pathOf(unit, changed.name)} after you began, so nothing was published.`;
  throw new StudioRefusal('conflict', message);
}

/** In this order, nothing is ever shown before what it refers to is there. */
function writesFor(unit: Unit, drafts: WorkingFile[], { newImages }: Checked, module?: number): Write[] {
  const writes: Write[] = [
    ...newImages.map(({ name, bytes }) => ({ file: fileOf(unit, name), content: bytes })),
    ...drafts.toReversed().map(({ name, text }) => ({ file: fileOf(unit, name), content: text.trim() ? text : null })),
  ];
  if (unit.kind !== 'lesson' || !unit.isNew) return writes;
  const outline = unitAt(unit.course, '');
  const content = withLesson(published(outline, 'course.yaml').text, unit.folder, module);
  return [...writes, { file: fileOf(outline, 'course.yaml'), content }];
}

/** Resolves to the problems that stopped it, or to none. `module` is where a new lesson goes. */
export async function publish(author: Author, unit: Unit, module?: number): Promise<DraftProblem[]> {
  const readOnly = await whyReadOnly(unit);
  if (readOnly) throw new StudioRefusal('conflict', `${readOnly} Download your files instead.`);
  const images = await imageDrafts(author.id, unit);
  const files = await workingFiles(author.id, unit);
  const drafts = files.filter(({ revision }) => revision > 0);
  if (drafts.length === 0 && !unit.isNew) throw new StudioRefusal('invalid', 'There are no changes to publish.');
  refuseIfChanged(unit, files);
  const checked = await check(author.id, unit, files);
  if (checked.problems.length > 0) return checked.problems;

  const forget = await keepVersions(author, unit, drafts);
  try {
    whileLocked(unit.course.dir, () => {
      refuseIfChanged(unit, files);
      writeFiles(writesFor(unit, drafts, checked, module));
    });
  } catch (error) {
    await forget();
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new StudioRefusal('conflict', `The files could not be written (${code}). Your draft is safe.`) : error;
  }
  // By revision, so that what was typed or added during the check stays a draft.
  const done = drafts.map(({ name, revision }) => ({ ...draftKey(author.id, unit, name), revision }));
  await (await database()).studioDraft.deleteMany({ where: { OR: [...done, images] } });
  return [];
}

export async function discard(userId: string, unit: Unit): Promise<void> {
  const texts = FILES_OF[unit.kind].map((name) => draftKey(userId, unit, name));
  await (await database()).studioDraft.deleteMany({ where: { OR: [...texts, await imageDrafts(userId, unit)] } });
}
