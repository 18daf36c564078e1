import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas } from '../../lib/authoring/json-schemas.ts';
import { withLesson } from '../../lib/authoring/scaffold/list-lesson.ts';
import { copyCourse, newCourse, newLab, newLesson, newQuiz } from '../../lib/authoring/scaffold/scaffold.ts';
import { readCourse } from '../../lib/content/course.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { LAB, LESSON, remarksOn, replaceIn, scaffolded, scaffoldedWithCode } from './support.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

test('everything that is made passes the check, whatever it is called', async () => {
  const dir = scaffolded();
  const title = `It's "odd": #1 \\ {x}`;
  newLesson(join(dir, 'Café 2'), { title });
  newLesson(join(dir, '404'));
  newQuiz(join(dir, 'Café 2', 'quiz.yaml'));
  newLab(join(dir, 'Café 2', 'Second Lab'), { title });
  newQuiz(join(dir, 'assessments', 'final'));
  newLab(join(dir, 'assessments', 'final', 'labs', 'exam'));
  // Students see no sample: the check reminds the author to show the lab once it is written.
  expect(await remarksOn(dir)).toEqual([
    {
      file: 'Café 2/labs/second-lab/lab.yaml',
      line: 1,
      severity: 'warning',
      message: expect.stringContaining('No lesson shows this lab'),
    },
  ]);
  expect(parse(read(dir, 'Café 2/labs/second-lab/lab.yaml')).title).toBe(title);
  expect(readCourse(dir).lessons).toMatchObject([
    { id: 'first-lesson', labIds: ['first-lab'] },
    { id: 'cafe-2', title, labIds: [] },
    { id: '404' },
  ]);
});

test('nothing is overwritten, and a refusal changes nothing', () => {
  const dir = scaffolded();
  const before = read(dir, 'course.yaml');
  expect(() => newCourse(dir)).toThrow('is not empty');
  expect(() => newQuiz(join(dir, 'first-lesson'))).toThrow('already there');
  expect(() => newLab(join(dir, LAB))).toThrow('already there');
  expect(() => newLab(join(dir, 'loose'))).toThrow('belongs to a lesson');
  expect(() => newLesson(join(dir, 'next'), { id: 'first-lesson' })).toThrow('another lesson');
  expect(() => newLesson(join(dir, 'next'), {}, 4)).toThrow('no module number 5');
  expect(() => newLesson(join(dir, '队列'))).toThrow('--id');
  expect(() => newLesson(join(tempFolder(), 'lost'))).toThrow('belongs in a course');
  expect([read(dir, 'course.yaml'), existsSync(join(dir, 'next'))]).toEqual([before, false]);
});

test('a file from Windows keeps its line ends', () => {
  const dir = scaffolded();
  const text = read(dir, 'course.yaml').replaceAll('\n', '\r\n');
  writeFileSync(join(dir, 'course.yaml'), `\uFEFF${text}`);
  newLesson(join(dir, 'next'));
  expect(read(dir, 'course.yaml')).toBe(`${text}      - next\r\n`);
});

test.each([
  ['lessons: [ a ] # why', 'lessons: [ a, new ] # why'],
  ['lessons: []', 'lessons: [new]'],
  ['lessons:\n    - a   # why\n\n    # - later', 'lessons:\n    - a   # why\n    - new\n\n    # - later'],
])('adding a lesson changes nothing else in %j', (before, after) => {
  const course = (list) => `# Mine\ntitle:   "T"\nmodules:\n  - title: A\n    ${list}\n  - { title: B, lessons: [b] }`;
  expect(withLesson(course(before), 'new', 0)).toBe(course(after));
});

test('any folder name is listed as itself', () => {
  const listed = (list, folder) => parse(withLesson(`modules:\n  - lessons:${list}`, folder)).modules[0].lessons;
  const lists = fc.constantFrom(' [a]', '\n    - a');
  const names = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('null', '007', '-', 'a, b'));
  fc.assert(
    fc.property(lists, names, (list, name) => void expect(listed(list, name)).toEqual(['a', name])),
    { seed: 1 },
  );
});

test('a copy is a course of its own', async () => {
  const original = scaffolded();
  const copy = copyCourse(original, join(tempFolder(), 'ours'));
  replaceIn(original, LESSON, 'title: First lesson', 'title: Upgraded');
  expect(readCourse(copy)).toMatchObject({
    id: 'ours',
    title: 'My course (copy)',
    lessons: [{ title: 'First lesson' }],
  });
  expect(read(copy, 'course.yaml')).toContain('# folders, in reading order');
  expect(await remarksOn(copy)).toEqual([]);
});

test('outside the checkout, lab.yaml has its schema', () => {
  const dir = scaffolded();
  const [, labSchema] = /\$schema=(.*)/.exec(read(dir, LAB, 'lab.yaml'));
  expect(JSON.parse(read(dir, LAB, labSchema))).toEqual(jsonSchemas().lab);
});

test('outside the checkout, `warren/lab` has its types and a quiz its schema', () => {
  const dir = scaffoldedWithCode();
  replaceIn(dir, `${LAB}/lab.ts`, 'noun:', 'nown:');
  const { stdout } = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc')], {
    cwd: dir,
    encoding: 'utf8',
  });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/lab\.ts.*'nown' does not exist/)]);
  const [, path] = /\$schema=(.*)/.exec(read(dir, 'first-lesson/quiz.yaml'));
  expect(JSON.parse(read(dir, 'first-lesson', path))).toEqual(jsonSchemas().quiz);
});

test.each(Object.entries(jsonSchemas()))(
  'the published %s schema is current (scripts/write-schemas.ts)',
  (name, schema) => {
    expect(JSON.parse(read(`public/schemas/${name}.schema.json`))).toEqual(schema);
  },
);
