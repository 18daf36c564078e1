import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { beat } from '@/lib/authoring/studio/instances.ts';
import { backUp, restore } from '@/lib/db/backup.ts';
import { database } from '@/lib/db/database.ts';
import { withSqliteFile } from '@/lib/db/tables.ts';
import { tempFolder } from '../support/temp-folder.ts';

afterEach(() => vi.unstubAllEnvs());

const IMAGE = Buffer.from([0, 255, 1, 128]);
const course = (folder, text = 'First') => ({
  [`${folder}/course.yaml`]: 'title: Ours\nsummary: Ours.\nmodules: []\n',
  [`${folder}/one/lesson.mdx`]: text,
  [`${folder}/one/images/a.png`]: IMAGE,
});

/** Switches to a new site. */
async function site(data = {}, content?) {
  const dirs = { data: tempFolder(data), content: content ? tempFolder(content) : '' };
  vi.stubEnv('WARREN_DATA', dirs.data);
  vi.stubEnv('WARREN_CONTENT', dirs.content);
  vi.stubEnv('DATABASE_URL', '');
  const db = await database();
  onTestFinished(() => db.$disconnect());
  return { ...dirs, db, file: join(tempFolder(), 'monday.db') };
}

function warren(args, nodeOptions = []) {
  const env = { PATH: process.env.PATH, WARREN_DATA: process.env.WARREN_DATA };
  return spawnSync(process.execPath, [...nodeOptions, resolve('bin/warren.mjs'), ...args], { encoding: 'utf8', env });
}

const lessonIn = (...parts) => readFileSync(join(...parts, 'one/lesson.mdx'), 'utf8');

test('a backup carries the site’s own courses to a new machine', async () => {
  const { file } = await site(course('courses/studio'), { ...course('folder'), 'folder/.git/config': 'secret' });
  expect(await backUp(file)).toEqual(['folder', 'studio']);
  const { data } = await site();
  await restore(file);
  expect(readdirSync(join(data, 'courses/folder'))).toEqual(['course.yaml', 'one']);
  expect(readFileSync(join(data, 'courses/studio/one/images/a.png'))).toEqual(IMAGE);
  expect((await restore(file)).notes).toEqual([]);
});

test('a restore loses neither version of a course that has changed', async () => {
  const { file, data, content } = await site(course('courses/studio'), course('folder'));
  await backUp(file);
  for (const dir of [join(data, 'courses/studio'), join(content, 'folder')]) {
    writeFileSync(join(dir, 'one/lesson.mdx'), 'Second');
  }
  expect((await restore(file)).notes).toHaveLength(2);
  expect([lessonIn(data, 'courses/studio'), lessonIn(data, 'set-aside/studio')]).toEqual(['First', 'Second']);
  expect([lessonIn(content, 'folder'), lessonIn(data, 'set-aside/folder')]).toEqual(['Second', 'First']);
});

test('a backup cannot write outside a course’s folder', async () => {
  const { file } = await site(course('courses/studio'));
  await backUp(file);
  await withSqliteFile(file, (client) => client.execute(`UPDATE "_CourseFile" SET path = '../../../' || path`));
  await expect(restore(file)).rejects.toThrow('outside its folder');
});

test('restore refuses while a server is live, and names a course that a class lacks', async () => {
  const { file, db } = await site();
  await db.class.create({ data: { title: 'Autumn', course: 'gone', timeZone: 'UTC', code: 'a' } });
  await beat('a server');
  await backUp(file);
  expect(warren(['restore', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('Stop it first') });
  await site();
  // The second shows that the backup's own note of a server does not count.
  for (const _ of [1, 2]) expect(warren(['restore', file]).stdout).toMatch(/"gone" is missing.*"Autumn"/);
});

test('an interrupt leaves no copy of the database', async () => {
  const { file, data, db } = await site();
  const interrupt = `import fs from 'node:fs';
    const { mkdirSync } = fs;
    fs.mkdirSync = (path, options) => {
      const made = mkdirSync(path, options);
      if (path.endsWith('.partial')) process.kill(process.pid, 'SIGINT');
      return made;
    };
    (await import('node:module')).syncBuiltinESMExports();`;
  const preload = ['--import', pathToFileURL(join(tempFolder({ 'i.mjs': interrupt }), 'i.mjs')).href];
  expect(warren(['backup', `${file}.other`], preload).signal).toBeNull();
  expect(existsSync(`${file}.other.partial`)).toBe(false);
  await backUp(file);
  await db.setting.create({ data: { key: 'newer', value: '' } });
  expect(warren(['restore', file], preload).status).toBe(130);
  expect(readdirSync(data).filter((name) => !name.startsWith('warren.db'))).toEqual([]);
  expect(await db.setting.count({ where: { key: 'newer' } })).toBe(1);
});
