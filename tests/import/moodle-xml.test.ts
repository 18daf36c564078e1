// The fixture was exported by Moodle 5.0. The marks below are those that it gave to the same answers.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importQuiz } from '@/lib/authoring/import/import-quiz.ts';
import { compileQuiz } from '@/lib/content/compile-quiz.ts';
import { readQuiz } from '@/lib/content/quiz-file.ts';
import { mutated } from '../support/mutations.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { expectImportedOrRefused, verdictOn } from './support.ts';

const FILE = 'tests/fixtures/import/moodle-5.0.xml';
const XML = readFileSync(FILE, 'utf8');
const read = (xml) => importQuiz(Buffer.from(xml));
const { questions, losses, images } = read(XML);
const named = (id) => questions.find((question) => question.id === id);

test('questions keep their types, points and categories', () => {
  expect(questions.map(({ id, type, points, category }) => `${id} ${type} ${points} ${category}`).sort()).toEqual([
    'backlog numeric 3 Messaging › Capacity / limits',
    'backoff numeric 1 Messaging › Capacity / limits',
    'binding-key single 2 Messaging › Routing',
    'cloze-menus matching 2 Messaging › Routing',
    'cloze-one numeric 2 Messaging › Routing',
    'codes matching 4 Messaging › Routing',
    'confirms open 5 Messaging › Routing',
    'drag single 1 Messaging › Routing',
    'durable true-false 1 Messaging › Routing',
    'gaps matching 2 Messaging › Routing',
    'length-limit text 1.5 Messaging › Routing',
    'little numeric 2.5 Messaging › Capacity / limits',
    'replicated multiple 3 Messaging › Routing',
    'steps ordering 2 Messaging › Routing',
  ]);
});

test('whatever is left out or changes is named, and nothing else is', () => {
  expect(losses.map(({ name, message }) => `${name}: ${message}`).sort()).toEqual(
    [
      /^Backlog: .*every combination/,
      /^Cloze typed: Left out: several embedded answers/,
      /^Confirms: The information for graders/,
      /^Length limit: Hints/,
      /^Part two: Left out: this is only text/,
      /^Steps: A partly right order/,
      /^Twice: Left out: a calculated question/,
      /^Wave: Left out: .*sin/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  ['length-limit', {}, { 'x-max-length': 1, 'X-MAX-LENGTH': 0, 'max-length': 0.5, no: 0 }],
  ['little', {}, { 2.5: 1, 2.6: 1, 2.61: 0, '2.5 s': 1, 0.4: 0.25, 7: 0 }],
  ['backlog', { rate: 12.5, minutes: 2 }, { 1500: 1, 1515: 1, 1516: 0, 25: 0.5 }],
  ['backlog', { rate: 7.2, minutes: 9 }, { 3888: 1 }],
  ['backoff', { n: 3 }, { 2.8: 1 }],
  ['backoff', { n: 7 }, { 11.3: 1 }],
  ['replicated', {}, { ab: 1, a: 0.5, abc: 0.5, ac: 0, abcd: 0 }],
])('%s %j is marked as Moodle marks it', (id, values, marks) => {
  const creditFor = (given) => verdictOn(named(id), id === 'replicated' ? [...given] : given, values).credit;
  expect(Object.fromEntries(Object.keys(marks).map((given) => [given, creditFor(given)]))).toEqual(marks);
});

test('the other keys, and feedback, code, maths and images come through', () => {
  const pairsOf = ({ items, options }) =>
    items.map(({ text, match }) => `${text}=${options.find(({ id }) => id === match).text}`);
  expect(pairsOf(named('codes'))).toEqual(['A missing queue=404', 'Other *arguments*=406', 'An exclusive queue=405']);
  expect(pairsOf(named('gaps'))).toEqual(['Blank 1=fanout', 'Blank 2=topic']);
  expect(pairsOf(named('cloze-menus'))).toEqual(['Blank 1=ack', 'Blank 2=nack']);
  expect(named('drag')).toMatchObject({
    prompt: 'The default exchange is _____.',
    options: [{}, { text: 'direct', correct: true }],
  });
  expect(named('cloze-one')).toMatchObject({ answer: 60000, praise: 'Yes.', mistakes: [{ answer: 60, credit: 0.5 }] });
  expect(named('steps').items.map(({ text }) => text)).toEqual(['Connect', 'Open a channel', 'Publish']);
  expect(named('binding-key')).toMatchObject({
    format: 'markdown',
    prompt: expect.stringMatching(
      /^Which binding gets \*\*every\*\* order, such as `orders.eu.paid`\?\n\n!\[A producer.*\]\(images\/\w+\.png\)$/,
    ),
    options: [{ correct: true, feedback: 'Correct, well done!' }, { text: 'orders.\\*.\\*', credit: 0.5 }, {}],
    explanation: 'A hash matches any number of words.',
  });
  expect(named('durable')).toMatchObject({
    answer: true,
    language: 'javascript',
    code: expect.stringContaining('if (a < b) {\n  await'),
  });
  expect(named('length-limit')).toMatchObject({ prompt: expect.stringContaining('It costs $5 to ask Paweł.') });
  expect(named('little').prompt).toBe(
    'With $$L = \\lambda W$$ and $$\\lambda < 2^{10}$$, find *W*.\n\n| L | λ |\n| --- | --- |\n| 500 | 200 |\n\n$$W = \\frac{L}{\\lambda}$$',
  );
  expect(named('backlog').prompt).toContain(
    '{{rate}} messages a second arrive for {{minutes}} minutes, which is {{minutes*60}} s.',
  );
  expect(images).toHaveLength(2);
});

const calculated = (formula) =>
  read(`<quiz><question type="calculated"><questiontext><text>Q</text></questiontext>
    <answer fraction="100"><text>${formula}</text><tolerance>0.001</tolerance><tolerancetype>2</tolerancetype></answer>
    <dataset_definition><name><text>my x</text></name><value>-3</value></dataset_definition></question></quiz>`);

test.each([
  ['pow({my x} + 1, 2) * 2', 8],
  ['{my x} ** 2 - -2 ** 2', 13],
  ['log(pow(2, max(1, 5)), 2) / (1 + 1)', 2.5],
  ['8 / pow(2, 2) + fmod(7.5, 2) + 7', 10.5],
  ['7 % 4 * {my x}', -9],
])('the formula %s comes to %d', (formula, value) => {
  expect(verdictOn(calculated(formula).questions[0], `${value}`, { value_1: -3 }).correct).toBe(true);
});

test.each(['7.5 % 2', '2 ^ 3', '1 / ({my x} + 3)', 'rand()', '{y}'])('the formula %s is left out', (formula) => {
  expect(calculated(formula)).toMatchObject({ questions: [], losses: [{ isSkipped: true }] });
});

test('an export with a few slips gives questions that read back the same, or a message', () => {
  const pieces = [
    ...'<>"&{}~=#$\\\n',
    '</question>',
    '<![CDATA[',
    ']]>',
    '[[9]]',
    '\\(',
    '-1',
    '1e999',
    '<li>',
    '<td>',
  ];
  fc.assert(fc.property(mutated(XML, pieces), expectImportedOrRefused), { seed: 1, numRuns: 40 });
});

test('`warren import --out` writes a sound quiz with its images, and replaces nothing', async () => {
  const dir = tempFolder({});
  const out = join(dir, 'quiz.yaml');
  const run = () => spawnSync(process.execPath, ['bin/warren.mjs', 'import', FILE, '--out', out], { encoding: 'utf8' });
  expect(run()).toMatchObject({ status: 0, stdout: '' });
  expect(readdirSync(join(dir, 'images')).sort()).toEqual(images.map(({ name }) => name).sort());
  expect((await compileQuiz(readQuiz(out, 'quiz').value)).problems).toEqual([]);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('is already there') });
});
