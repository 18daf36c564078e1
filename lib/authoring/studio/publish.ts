import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { draftKey, loadDraft, published, saveDraft, type WorkingFile, workingFiles } from './drafts.ts';
import { imageDrafts } from './images.ts';
import { outlineFault, readOutline, withOutlineOf } from './outline.ts';
import { withNewLesson } from './outline-draft.ts';
import { type DraftProblem, draftProblems, programProblems } from './review.ts';
import { type Staged, stage, stageRoot } from './stage.ts';
import { FILES_OF, fileOf, pathOf, type Unit, unitAt, whyReadOnly } from './units.ts';
import { type Author, keepVersions } from './versions.ts';
import { type Write, whileLocked, writeFiles } from './write-files.ts';

type Checked = { problems: DraftProblem[] } & Pick<Staged, 'newImages'>;

async function check(userId: string, unit: Unit, files: WorkingFile[]): Promise<Checked> {
  if (unit.kind === 'outline') {
    const message = outlineFault(readOutline(files[0]?.text ?? ''));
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
  throw new Refusal(409, message);
}

/** In this order, nothing is ever shown before what it refers to is there. */
function writesFor(unit: Unit, drafts: WorkingFile[], { newImages }: Checked): Write[] {
  const contentOf = ({ name, text }: WorkingFile) =>
    unit.kind === 'outline' ? withOutlineOf(text, published(unit, name).text) : text.trim() ? text : null;
  return [
    ...newImages.map(({ name, bytes }) => ({ file: fileOf(unit, name), content: bytes })),
    ...drafts.toReversed().map((draft) => ({ file: fileOf(unit, draft.name), content: contentOf(draft) })),
  ];
}

/** Prepares to add a new lesson to course.yaml, and to its author's draft of that. */
async function listing(userId: string, lesson: Unit, module?: number) {
  const [outline, name] = [unitAt(lesson.course, ''), 'course.yaml'];
  const own = await loadDraft(userId, outline, name);
  let listed: ReturnType<typeof withNewLesson>;
  return {
    /** Under the lock. */
    write(): Write {
      listed = withNewLesson(own, published(outline, name), lesson.folder, module);
      return { file: fileOf(outline, name), content: listed.published };
    },
    updateDraft: () =>
      own.revision > 0 && saveDraft(userId, outline, { ...listed.draft, name, revision: own.revision }),
  };
}

/** Resolves to the problems that stopped it, or to none. `module` is where a new lesson goes, in the author's outline. */
export async function publish(author: Author, unit: Unit, module?: number): Promise<DraftProblem[]> {
  const readOnly = await whyReadOnly(unit);
  if (readOnly) throw new Refusal(409, `${readOnly} Download your files instead.`);
  const images = await imageDrafts(author.id, unit);
  const files = await workingFiles(author.id, unit);
  const drafts = files.filter(({ revision }) => revision > 0);
  if (drafts.length === 0 && !unit.isNew) throw new Refusal(400, 'There are no changes to publish.');
  refuseIfChanged(unit, files);
  const checked = await check(author.id, unit, files);
  if (checked.problems.length > 0) return checked.problems;

  const list = unit.kind === 'lesson' && unit.isNew ? await listing(author.id, unit, module) : undefined;
  const forget = await keepVersions(author, unit, drafts);
  try {
    whileLocked(unit.course.dir, () => {
      refuseIfChanged(unit, files);
      writeFiles([...writesFor(unit, drafts, checked), ...(list ? [list.write()] : [])]);
    });
  } catch (error) {
    await forget();
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Refusal(409, `The files could not be written (${code}). Your draft is safe.`) : error;
  }
  // By revision, so that what was typed or added during the check stays a draft.
  const done = drafts.map(({ name, revision }) => ({ ...draftKey(author.id, unit, name), revision }));
  await (await database()).studioDraft.deleteMany({ where: { OR: [...done, images] } });
  await list?.updateDraft();
  return [];
}

export async function discard(userId: string, unit: Unit): Promise<void> {
  const texts = FILES_OF[unit.kind].map((name) => draftKey(userId, unit, name));
  await (await database()).studioDraft.deleteMany({ where: { OR: [...texts, await imageDrafts(userId, unit)] } });
}
