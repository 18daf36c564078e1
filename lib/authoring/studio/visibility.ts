// Who reads a course, and which of its lessons. Such a change takes effect at once, and is no part of any draft.
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { AUDIENCES, STATUSES } from '../../content/audience.ts';
import { courseSchema } from '../../content/course.ts';
import { readText } from '../../content/files.ts';
import { parseYaml } from '../../content/yaml.ts';
import { Refusal } from '../../words/refusal.ts';
import { setHead } from '../scaffold/course-head.ts';
import { fileOf, type Unit, unitAt, whyReadOnly } from './units.ts';
import { whileLocked, writeFiles } from './write-files.ts';

export const visibilitySchema = z.object({ audience: z.enum(AUDIENCES), status: z.enum(STATUSES) }).partial();

export type Visibility = z.infer<typeof visibilitySchema>;

function changesFor({ kind, folder }: Unit, { audience, status }: Visibility, now: z.infer<typeof courseSchema>) {
  if (kind === 'outline') {
    return { ...(audience && { audience }), ...(status && { status: status === 'published' ? undefined : status }) };
  }
  if (!status || audience) throw new Refusal(400, 'A lesson has a status, and its course’s audience.');
  const listOf = (name: 'unpublished' | 'archived') => {
    const folders = [...now[name].filter((other) => other !== folder), ...(status === name ? [folder] : [])];
    return folders.length > 0 ? folders : undefined;
  };
  return { unpublished: listOf('unpublished'), archived: listOf('archived') };
}

/** Of the course, if the unit is its outline, or else of a lesson. */
export async function setVisibility(unit: Unit, visibility: Visibility): Promise<void> {
  if (unit.kind !== 'outline' && !unit.lesson) throw new Refusal(404, 'There is no such lesson.');
  const outline = unitAt(unit.course, '');
  const readOnly = await whyReadOnly(outline);
  if (readOnly) throw new Refusal(409, readOnly);
  const file = fileOf(outline, 'course.yaml');
  whileLocked(unit.course.dir, () => {
    const text = readText(file).value ?? '';
    const now = parseYaml(file, text, courseSchema).value;
    if (!now) throw new Refusal(400, 'course.yaml has a mistake that must be mended in the file itself.');
    const document = parseDocument(text, { schema: 'failsafe' });
    setHead(document, changesFor(unit, visibility, now));
    writeFiles([{ file, content: document.toString({ lineWidth: 120 }) }]);
  });
}
