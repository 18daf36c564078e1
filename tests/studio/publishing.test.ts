import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { readOutline, writeOutline } from '@/lib/authoring/studio/outline.ts';
import { withBlock, withQuestion } from '@/lib/authoring/studio/source-text.ts';
import { unitAt } from '@/lib/authoring/studio/units.ts';
import { listVersions } from '@/lib/authoring/studio/versions.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { courseSchema } from '@/lib/content/course.ts';
import { parseYaml } from '@/lib/content/yaml.ts';
import { graderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { withLessonMoved } from '@/lib/ui/author/studio/reorder.ts';
import { LESSON_SNIPPETS, QUESTION_SNIPPETS } from '@/lib/ui/author/studio/snippets.ts';
import { upload, visitor, withFreshSite } from '../support/api.ts';
import { authorOf, COURSE_YAML, lesson, newCourse, PNG } from './site.ts';

withFreshSite();

const PUBLISHED = { status: 200, body: { problems: [] } };

test('a draft changes no file until it is published, and the version that it replaced can be restored', async () => {
  const { id, read, everything } = newCourse({ 'one/lesson.mdx': lesson('one', 'Old.').replaceAll('\n', '\r\n') });
  const [ada, before] = [await authorOf(id), everything()];
  await ada.save('one', lesson('one', 'New.'));
  expect(everything()).toEqual(before);
  expect(await ada.publish('one')).toEqual(PUBLISHED);
  expect(read('one/lesson.mdx')).toBe(lesson('one', 'New.').replaceAll('\n', '\r\n'));
  expect(everything()).toHaveLength(before.length);

  const [version] = await listVersions(unitAt(findCourse(id), 'one'));
  expect(version).toMatchObject({ name: 'lesson.mdx', replacedBy: 'Ada' });
  expect((await ada.at('POST', `versions/${version.id}`, 'two')).status).toBe(404);
  await ada.at('POST', `versions/${version.id}`, 'one');
  expect(await ada.publish('one')).toEqual(PUBLISHED);
  expect(everything()).toEqual(before);
});

test('of two authors who began from one text, only one publishes', async () => {
  const { id, read } = newCourse();
  const authors = [await authorOf(id), await authorOf(id, 'Bo')];
  for (const [index, author] of authors.entries()) await author.save('one', lesson('one', `By ${index}.`));
  const statuses = (await Promise.all(authors.map((author) => author.publish('one')))).map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409]);
  const [winner, loser] = [statuses.indexOf(200), statuses.indexOf(409)];
  expect(read('one/lesson.mdx')).toContain(`By ${winner}.`);
  expect(await listVersions(unitAt(findCourse(id), 'one'))).toHaveLength(1);
  await authors[loser].save('one', lesson('one', 'Merged.'));
  expect(await authors[loser].publish('one')).toEqual(PUBLISHED);
});

test('an edit made in the file itself is not overwritten, and nor is a draft by an older tab', async () => {
  const { id, dir, read } = newCourse();
  const ada = await authorOf(id);
  const save = async (text, revision) => (await ada.save('one', lesson('one', text), { revision })).body;
  const first = await save('A.', 0);
  expect([first.saved, await save('A.', 0)]).toEqual([true, first]);
  expect(await save('B.', 0)).toMatchObject({ saved: false, theirs: { text: lesson('one', 'A.') } });
  writeFileSync(join(dir, 'one/lesson.mdx'), lesson('one', 'From git.'));
  expect(await ada.publish('one')).toMatchObject({
    status: 409,
    body: { message: expect.stringMatching(/Someone else changed one/) },
  });
  expect(read('one/lesson.mdx')).toContain('From git.');
});

test.each([
  [lesson('renamed'), 'one/lesson.mdx:2', 'progress is kept under the id "one"'],
  [lesson('one'), 'two/lesson.mdx:6', 'no heading with the id "acks"'],
  [lesson('one', '## Acks\n\n<Lab id="gone" />'), 'one/lesson.mdx:8', 'labs/gone'],
  [lesson('one', '## Acks\n\n```js run\nconsole.log(1);\n```\n\n```output\n2\n```'), 'one/lesson.mdx:8', 'prints "1"'],
  ['', 'one/lesson.mdx:1', 'front matter'],
])('a mistake stops publication: %j', async (text, place, message) => {
  const { id, everything } = newCourse({
    'one/lesson.mdx': lesson('one', '## Acks'),
    'two/lesson.mdx': lesson('two', '[Acks](lesson:one#acks)'),
  });
  const [ada, before] = [await authorOf(id), everything()];
  await ada.save('one', text);
  const { problems } = (await ada.publish('one')).body;
  expect(problems.find(({ file, line }) => `${file}:${line}` === place)?.message).toContain(message);
  expect(everything()).toEqual(before);
});

test('a new lesson with every snippet and an image is published into the chosen module', async () => {
  const { id, dir, read } = newCourse();
  const ada = await authorOf(id);
  await ada.at('POST', 'units', '', { kind: 'lesson', id: 'three', title: 'Three: "quoted"' });
  const image = async (bytes) => (await ada.at('POST', 'images', 'three', upload(bytes, {}, 'My Photo.JPG'))).body.path;
  const [path, unused] = [await image(PNG), await image(Buffer.concat([PNG, PNG]))];
  expect(path).toMatch(/^images\/my-photo-\w{10}\.png$/);
  const blocks = [...Object.values(LESSON_SNIPPETS), `![A dot](${path})`];
  const text = blocks.reduce((sum, block, index) => withBlock(sum, block, index * 3 + 1).text, lesson('three'));
  await ada.save('three', text);
  const quiz = Object.values(QUESTION_SNIPPETS).reduce((sum, fields) => withQuestion(sum, fields).text, '');
  await ada.save('three', quiz, { name: 'quiz.yaml' });
  expect(existsSync(join(dir, 'three'))).toBe(false);

  expect(await ada.publish('three', { module: 0 })).toEqual(PUBLISHED);
  expect(read('course.yaml')).toBe(COURSE_YAML.replace('- two\n', '- two\n      - three\n'));
  expect(findCourse(id).lessons[2].quiz.value.questions).toHaveLength(Object.keys(QUESTION_SNIPPETS).length);
  expect((await visitor()('GET', `courses/${id}/lessons/three/images/${path}`)).bytes).toEqual(PNG);
  expect(existsSync(join(dir, 'three', unused))).toBe(false);
  expect((await ada.at('POST', 'units', '', { kind: 'lesson', id: 'three', title: 'Again' })).status).toBe(409);
});

test('a test is made, and checked as an assessment', async () => {
  const { id, read } = newCourse();
  const ada = await authorOf(id);
  const { folder } = (await ada.at('POST', 'units', '', { kind: 'assessment', id: 'final', title: 'Final' })).body;
  expect(await ada.publish(folder)).toEqual(PUBLISHED);
  const text = withQuestion(read('assessments/final/quiz.yaml'), 'type: lab\nprompt: Solve it.\nlab: gone').text;
  await ada.save(folder, text, { name: 'quiz.yaml' });
  expect((await ada.publish(folder)).body.problems).toMatchObject([{ file: 'assessments/final/quiz.yaml' }]);
  expect(read('assessments/final/quiz.yaml')).not.toContain('gone');
});

test('reordering keeps comments, and can neither add nor lose a lesson', async () => {
  const { id, read } = newCourse();
  const ada = await authorOf(id);
  const outline = readOutline(COURSE_YAML);
  const reorder = async (modules) => {
    await ada.at('PUT', 'outline', '', { outline: { ...outline, modules }, base: ada.baseOf('', 'course.yaml') });
    return (await ada.publish('')).body.problems;
  };
  for (const lessons of [['one'], ['one', 'two', '../outside'], ['one', 'two', 'one']]) {
    await reorder([{ ...outline.modules[0], lessons }, outline.modules[1]]);
    expect(readOutline(read('course.yaml'))).toEqual(outline);
  }
  const moved = withLessonMoved(withLessonMoved(outline.modules, 'one', 1), 'one', 1);
  expect(await reorder([...moved, { title: 'null', summary: '1e3', lessons: [] }])).toEqual([]);
  expect(findCourse(id).modules).toMatchObject([
    { title: 'Start', lessons: [{ id: 'two' }] },
    { title: '4.20', lessons: [{ id: 'one' }] },
    { title: 'null', summary: '1e3' },
  ]);
  expect(read('course.yaml').match(/#.*/g)).toEqual(['# Ours.', '# the easy part', '# keep first']);
});

test('the shipped course offers its files and a copy, but is never written to', async () => {
  const { root } = newCourse();
  const ada = await authorOf('rabbitmq');
  await ada.save('persistence', lesson('persistence', 'Mine.'));
  expect(await ada.publish('persistence')).toMatchObject({
    status: 409,
    body: { message: expect.stringMatching(/ships with Warren/) },
  });
  const files = unzipSync((await ada.at('GET', 'download', 'persistence')).bytes);
  expect(Object.keys(files)).toEqual(['persistence/lesson.mdx', 'persistence/quiz.yaml', 'persistence/figures.yaml']);
  expect(strFromU8(files['persistence/lesson.mdx'])).toContain('Mine.');

  expect((await ada.call('POST', 'studio', { id: 'rabbitmq', title: 'Mine' })).status).toBe(409);
  await ada.call('POST', 'studio', { id: 'mine', title: 'Mine', from: 'rabbitmq' });
  expect(readdirSync(root)).toContain('mine');
  expect(findCourse('mine').lessons).toHaveLength(findCourse('rabbitmq').lessons.length);
});

test('an image that is added while the draft is checked stays a draft', async () => {
  const { id } = newCourse();
  const ada = await authorOf(id);
  await ada.save('one', lesson('one', '```js run\nconsole.log(1);\n```'));
  const pool = graderPool();
  let path = '';
  vi.spyOn(pool, 'runPrograms').mockImplementationOnce(async (job) => {
    ({ path } = (await ada.at('POST', 'images', 'one', upload(PNG))).body);
    return pool.runPrograms(job);
  });
  expect(await ada.publish('one')).toEqual(PUBLISHED);
  expect((await ada.at('GET', 'images', 'one', undefined, `&path=${path}`)).bytes).toEqual(PNG);
});

test('discarding the outline keeps the draft of a lesson called images', async () => {
  const { id } = newCourse();
  const ada = await authorOf(id);
  await ada.at('POST', 'units', '', { kind: 'lesson', id: 'images', title: 'Images' });
  expect((await ada.at('DELETE', 'draft', '')).status).toBe(200);
  expect(await ada.publish('images')).toEqual(PUBLISHED);
});

test('a lesson can show its lab, and an image from that lab’s folder', async () => {
  const ada = await authorOf(newCourse({ 'one/labs/a/dot.png': PNG }).id);
  await ada.save('one', lesson('one', '![A dot](labs/a/dot.png)\n\n<Lab id="a" />'));
  expect(await ada.publish('one')).toEqual(PUBLISHED);
});

test('a course.yaml that was broken on disk is named, when it is reordered or copied', async () => {
  const { id, root } = newCourse({ 'course.yaml': 'title: [' });
  const ada = await authorOf(id);
  const refusal = { status: 400, body: { message: expect.stringMatching(/course.yaml .*has a mistake/) } };
  expect(await ada.at('PUT', 'outline', '', { outline: readOutline(COURSE_YAML), base: '' })).toEqual(refusal);
  expect(await ada.call('POST', 'studio', { id: 'copy', title: 'Copy', from: id })).toEqual(refusal);
  expect(readdirSync(root)).not.toContain('copy');
});

test('any title or summary in an outline is read back as it was typed', () => {
  const piece = fc.constantFrom(...'a :#"\'-[&*|\n\\é', 'null', '1e3', '007', 'true', '~', '0x1F', '.inf');
  const text = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join('').trim() || 'a');
  const property = fc.property(text, text, fc.constantFrom(0, 1, undefined), (title, summary, was) => {
    const module = { title, summary, lessons: ['two', 'one'] };
    const yaml = writeOutline(COURSE_YAML, { title, summary, modules: [{ ...module, was }] });
    expect(parseYaml('course.yaml', yaml, courseSchema).value).toEqual({
      title,
      summary,
      modules: [{ ...module, optional: false }],
      routes: [],
      audience: 'everyone',
      status: 'published',
      unpublished: [],
      archived: [],
    });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
