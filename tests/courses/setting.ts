import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { PNG } from '../studio/png.ts';
import { makeClass, person } from '../support/classes.ts';
import { tempFolder } from '../support/temp-folder.ts';

/** In the course's title, and in its lesson. */
export const SECRET = 'Zanzibar';

let count = 0;

/** The exam hall's content in a folder of its own, with a class that uses it. `head` goes into its course.yaml. */
export async function courseWithClass(head: string, students = ['Ada']) {
  const [root, id] = [tempFolder(), `hall-${++count}`];
  const dir = join(root, id);
  cpSync('tests/fixtures/courses/exam-hall', dir, { recursive: true });
  appendFileSync(join(dir, 'letters/lesson.mdx'), `\nThe outage began in ${SECRET}.\n\n![A dot](dot.png)\n`);
  writeFileSync(join(dir, 'letters/dot.png'), PNG);
  const setHead = (lines) =>
    writeFileSync(
      join(dir, 'course.yaml'),
      `# Ours.\ntitle: ${SECRET}\n${lines}\nmodules:\n  - title: Post\n    lessons: [letters]\n`,
    );
  setHead('');
  vi.stubEnv('WARREN_CONTENT', root);
  const room = await makeClass({ course: id, students });
  setHead(head);
  const author = await person('Author', { role: 'instructor', isAuthor: true });
  await (await database()).courseAuthor.create({ data: { course: id, userId: author.viewer.id } });
  const set = (body, folder = '') => author('PATCH', `studio/${id}/visibility?folder=${folder}`, body);
  return { id, root, dir, room, ada: room.students[0], author, set, setHead };
}
