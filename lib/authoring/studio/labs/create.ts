import { stringify } from 'yaml';
import type { Course } from '../../../content/course.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import { slugOf, uniqueId } from '../../../quiz/ids.ts';
import { StudioRefusal } from '../refusal.ts';
import { labDraftsIn, saveLabDraft } from './drafts.ts';
import { type LabPlace, labsIn, publishedLab } from './folders.ts';
import { BASE, DEFINITION, filesFault, HOME, type LabFiles, withoutPython } from './lab-files.ts';

export function filesToCopy(lab: LabPlace): LabFiles {
  if (!lab.dir) throw new StudioRefusal('missing', 'There is no such lab.');
  if (hasCode(lab.dir)) throw new StudioRefusal('invalid', 'That lab’s story is code, which the studio does not copy.');
  return publishedLab(lab).files;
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
export async function createLab(userId: string, course: Course, from: LabFiles, { title, home, withPython }: NewLab) {
  const taken = [...labsIn(course).map(({ id }) => id), ...(await labDraftsIn(userId, course.id)).keys()];
  const id = uniqueId(slugOf(title, 'lab'), new Set(taken));
  const kept = Object.entries(withPython ? from : withoutPython(from));
  const files: LabFiles = Object.fromEntries(kept.map(([path, text]) => [path, unplaced(text)]));
  files[DEFINITION] = named(files[DEFINITION] ?? '', id, title);
  const fault = filesFault(files);
  if (fault) throw new StudioRefusal('invalid', fault);
  const draft = { ...files, [BASE]: '', ...(home && { [HOME]: home }) };
  const { saved } = await saveLabDraft(userId, { course, id }, { draft, revision: 0 });
  if (!saved) throw new StudioRefusal('conflict', `You have just started another lab called “${title}”.`);
  return id;
}
