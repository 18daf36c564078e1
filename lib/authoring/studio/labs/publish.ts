import { join } from 'node:path';
import { readCourse } from '../../../content/course.ts';
import { Refusal } from '../../../words/refusal.ts';
import { published } from '../drafts.ts';
import { fileOf, whyReadOnly } from '../units.ts';
import { type Author, keepVersions } from '../versions.ts';
import { whileLocked, writeFiles } from '../write-files.ts';
import { type CheckState, checkState } from './check.ts';
import { codeToCopy } from './code.ts';
import { discardLabDraft, loadLabDraft, moveBase } from './drafts.ts';
import { hashOfFiles, homeOf, type LabPlace, labAt, publishedLab } from './folders.ts';
import { BASE, filesOf, type LabFiles } from './lab-files.ts';
import { type Destination, type Placing, placeInDraft, planPlacing } from './placing.ts';
import { keepLabVersion } from './versions.ts';
import { refuseBrokenWeights } from './weights.ts';
import { replaceFolder } from './write-folder.ts';

export type Publication = CheckState | { home: string };

function refuseIfChanged({ course, id }: LabPlace, base: string | undefined, placing?: Placing): void {
  const refusal = (what: string) =>
    new Refusal(409, `Someone else changed ${what} after you began, so nothing was published.`);
  const now = labAt(readCourse(course.dir), id);
  if (now.isArchived) throw new Refusal(409, 'This lab is archived. Restore it first.');
  if (publishedLab(now).hash !== base) throw refusal('this lab');
  if (placing && published(placing.unit, placing.file.name).hash !== placing.file.published.hash)
    throw refusal(placing.unit.folder);
}

/** The lab goes first, so that no lesson or test ever names one that is missing. */
function write(dir: string, files: LabFiles, code: Record<string, Buffer>, placing?: Placing): void {
  replaceFolder(dir, files, code);
  if (placing?.text) writeFiles([{ file: fileOf(placing.unit, placing.file.name), content: placing.text }]);
}

/**
 * Publishes the revision that the author saw, once its check is over and has found no error. Until then it answers as
 * the check does. `to` is where a new lab goes.
 */
export async function publishLab(author: Author, lab: LabPlace, seen: number, to?: Destination): Promise<Publication> {
  const { course, id } = lab;
  const { draft, revision, published: before } = await loadLabDraft(author.id, lab);
  if (revision === 0) throw new Refusal(400, 'There are no changes to publish.');
  if (revision !== seen)
    throw new Refusal(409, 'Your draft has changed in another tab, so nothing was published. Try again.');
  const placing = lab.dir || !to ? undefined : await planPlacing(author.id, course, id, to);
  const dir = lab.dir ?? (placing && fileOf(placing.unit, join('labs', id)));
  if (!dir) throw new Refusal(400, 'Choose the lesson or test that the lab goes in.');
  const readOnly = await whyReadOnly({ course, dir });
  if (readOnly) throw new Refusal(409, `${readOnly} Download your files instead.`);
  refuseIfChanged(lab, draft[BASE]);

  const files = filesOf(draft);
  const state = await checkState(author.id, lab, files);
  if ('progress' in state || state.remarks.some(({ severity }) => severity === 'error')) return state;
  await refuseBrokenWeights(author.id, lab, files);
  const code = await codeToCopy(lab.copies);

  const forget = lab.dir
    ? await keepLabVersion(author, lab, before.files)
    : placing?.text && (await keepVersions(author, placing.unit, [placing.file]));
  try {
    whileLocked(course.dir, () => {
      refuseIfChanged(lab, draft[BASE], placing);
      write(dir, files, code, placing);
    });
  } catch (error) {
    if (forget) await forget();
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Refusal(409, `The files could not be written (${code}). Your draft is safe.`) : error;
  }
  await discardLabDraft(author.id, lab, revision);
  await moveBase(author.id, lab, before.hash, hashOfFiles(files));
  if (placing) await placeInDraft(author.id, placing, id);
  return { home: homeOf(course, dir) };
}
