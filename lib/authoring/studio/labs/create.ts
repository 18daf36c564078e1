import { stringify } from 'yaml';
import type { Course } from '../../../content/course.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import { slugOf, uniqueId } from '../../../quiz/ids.ts';
import { Refusal } from '../../../words/refusal.ts';
import { codeToCopy } from './code.ts';
import { labDraftsIn, saveLabDraft } from './drafts.ts';
import { type LabPlace, labsIn, publishedLab } from './folders.ts';
import { BASE, DEFINITION, filesFault, filesOf, HOME, type LabDraft, ORIGINAL, withoutPython } from './lab-files.ts';

/** Code stays where it is until the copy is published, and the draft only names it. */
export async function draftOfCopy(lab: LabPlace): Promise<LabDraft> {
  if (!lab.dir) throw new Refusal(404, 'There is no such lab.');
  const { files } = publishedLab(lab);
  if (!hasCode(lab.dir)) return files;
  // What could never be published is refused now.
  await codeToCopy(lab.dir);
  return { ...files, [ORIGINAL]: `${lab.course.id}/${lab.id}` };
}

/** Without the line that points an editor at a schema, since its path fits only the folder that it was in. */
const unplaced = (text: string) => text.replace(/^# yaml-language-server:.*\n/, '');

const named = (definition: string, id: string, title: string) =>
  stringify({ id, title }, { lineWidth: 0 }) + definition.replace(/^(id|title):.*\n( .*\n)*|^---\n/gm, '');

interface NewLab {
  title: string;
  home?: string;
  withPython: boolean;
}

/** Starts a lab as a draft, and resolves to its id. */
export async function createLab(userId: string, course: Course, from: LabDraft, { title, home, withPython }: NewLab) {
  const taken = [...labsIn(course).map(({ id }) => id), ...(await labDraftsIn(userId, course.id)).keys()];
  const id = uniqueId(slugOf(title, 'lab'), new Set(taken));
  const kept = Object.entries(withPython ? from : withoutPython(from));
  const files: LabDraft = Object.fromEntries(kept.map(([path, text]) => [path, unplaced(text)]));
  files[DEFINITION] = named(files[DEFINITION] ?? '', id, title);
  const fault = filesFault(filesOf(files));
  if (fault) throw new Refusal(400, fault);
  const draft = { ...files, [BASE]: '', ...(home && { [HOME]: home }) };
  const { saved } = await saveLabDraft(userId, { course, id }, { draft, revision: 0 });
  if (!saved) throw new Refusal(409, `You have just started another lab called “${title}”.`);
  return id;
}
