import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { published } from '@/lib/authoring/studio/drafts.ts';
import { unitAt } from '@/lib/authoring/studio/units.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { database } from '@/lib/db/database.ts';
import { person } from '../support/classes.ts';
import { tempFolder } from '../support/temp-folder.ts';

export const lesson = (id, body = 'Some text.') => `---\nid: ${id}\ntitle: Lesson ${id}\n---\n\n${body}\n`;

export const COURSE_YAML = `# Ours.
title: Notes
audience: everyone
modules:
  - title: Start # the easy part
    lessons:
      - one # keep first
      - two
  - title: "4.20"
    lessons: []
`;

let count = 0;

/** A course of its own, with a file beside it that nothing may touch. */
export function newCourse(files = {}) {
  const id = `notes-${++count}`;
  const own = {
    'course.yaml': COURSE_YAML,
    'one/lesson.mdx': lesson('one'),
    'two/lesson.mdx': lesson('two'),
    ...files,
  };
  const inCourse = Object.entries(own).map(([name, text]) => [`${id}/${name}`, text]);
  const root = tempFolder({ ...Object.fromEntries(inCourse), 'outside/secret.png': 'secret' });
  vi.stubEnv('WARREN_CONTENT', root);
  const dir = join(root, id);
  const read = (name) => readFileSync(join(dir, name), 'utf8');
  const everything = () =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => `${join(parentPath, name)} ${readFileSync(join(parentPath, name))}`);
  return { id, root, dir, read, everything };
}

export async function authorOf(course, name = 'Ada') {
  const call = await person(name, { role: 'instructor', isAuthor: true });
  await (await database()).courseAuthor.create({ data: { course, userId: call.viewer.id } });
  const at = (method, action, folder, body?, query = '') =>
    call(method, `studio/${course}/${action}?folder=${encodeURIComponent(folder)}${query}`, body);
  const baseOf = (folder, file) => published(unitAt(findCourse(course), folder), file).hash;
  return {
    call,
    at,
    baseOf,
    save: (folder, text, { name = 'lesson.mdx', base = baseOf(folder, name), ...rest } = {}) =>
      at('PUT', 'draft', folder, { name, text, base, ...rest }),
    publish: (folder, body = {}) => at('POST', 'publish', folder, body),
  };
}

export { PNG } from './png.ts';
