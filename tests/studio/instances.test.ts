import { cpSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { beat, joinInstances } from '@/lib/authoring/studio/instances.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { authorOf, lesson, newCourse } from './site.ts';

withFreshSite();

const INSTANCES = { where: { key: { startsWith: 'instance:' } } };
const REFUSED = { status: 409, body: { message: expect.stringContaining('do not all share') } };

afterEach(async () => {
  vi.useRealTimers();
  await (await database()).setting.deleteMany(INSTANCES);
});

async function withDraft() {
  const course = newCourse();
  const ada = await authorOf(course.id);
  await ada.save('one', lesson('one', 'New.'));
  // Time moves only when a test says so.
  vi.useFakeTimers({ toFake: ['Date'] });
  await beat();
  return { ...course, ada };
}

test('a server that is alone writes nothing into the folder, and leaves no trace', async () => {
  const { everything } = newCourse();
  const before = everything();
  const leave = await joinInstances();
  expect(everything()).toEqual(before);
  await leave();
  expect(await (await database()).setting.count(INSTANCES)).toBe(0);
});

test('servers that share the folder may publish', async () => {
  const { ada, read } = await withDraft();
  await beat('other');
  await ada.publish('one');
  expect(read('one/lesson.mdx')).toContain('New.');
});

test('while another serves a copy, nothing is published or made, and the draft waits until it has gone', async () => {
  const { ada, root, read } = await withDraft();
  const copy = tempFolder();
  cpSync(root, copy, { recursive: true });
  vi.stubEnv('WARREN_CONTENT', copy);
  await beat('other');
  vi.stubEnv('WARREN_CONTENT', root);
  expect(await ada.publish('one')).toEqual(REFUSED);
  expect(await ada.call('POST', 'studio', { id: 'more', title: 'More' })).toEqual(REFUSED);

  vi.setSystemTime(Date.now() + 31_000);
  await ada.publish('one');
  expect(read('one/lesson.mdx')).toContain('New.');
});
