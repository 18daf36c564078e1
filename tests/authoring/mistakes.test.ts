// Typical slips of an author, each made in a new course. The line that is blamed must be the one that holds `blamed`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LAB, LESSON, remarksOn, replaceIn, scaffolded, scaffoldedWithCode } from './support.ts';

const QUIZ = 'first-lesson/quiz.yaml';
const LAB_TS = `${LAB}/lab.ts`;
const LAB_YAML = `${LAB}/lab.yaml`;
const EXPECTED = `${LAB}/attempts/expected.yaml`;
const question = (...lines) =>
  `questions:\n  - id: added\n    prompt: What?\n${lines.map((line) => `    ${line}\n`).join('')}`;
const PREDICT = question(
  'type: predict',
  'code: console.log(1)',
  'options:',
  '  - { id: a, text: two }',
  '  - { id: b, text: six }',
);
const WEIGHED = question('type: lab', 'lab: first-lab', 'weights:', '  send: 2');

// biome-ignore format: a table
const MISTAKES = [
  ['a misspelt lesson folder', 'course.yaml', '- first-lesson', '- first-lesson\n      - secnd', 'secnd', 'There is no `secnd/lesson.mdx`'],
  ['a misspelt field', LESSON, 'summary:', 'sumary:', 'sumary', 'Did you mean `summary`?'],
  ['a colon in a title', LESSON, 'title: First lesson', 'title: TTL: a primer', 'TTL:', 'Put quotes around'],
  ['an id with capitals', LESSON, 'id: first-lesson', 'id: First_Lesson', 'First_Lesson', 'must be lower-case'],
  ['an unknown prerequisite', LESSON, 'goals:', 'prerequisites: [basics]\ngoals:', 'basics', 'No lesson of this course has the id'],
  ['a link to no heading', LESSON, 'Open with', '[Below](#try-this). Open with', 'try-this', 'has no heading'],
  ['a missing image', LESSON, 'Open with', '![A queue](queue.png) Open with', 'queue.png', 'There is no image'],
  ['an image without a description', LESSON, 'Open with', '![](there.png) Open with', 'there.png', 'Describe this image'],
  ['a brace in prose', LESSON, 'Open with', 'Pass {durable: true}. Open with', '{durable', 'backticks'],
  ['an unclosed component', LESSON, '</Callout>', '', '<Callout', 'closing tag'],
  ['an unknown component', LESSON, '## Try it', '<Warning>\nMind.\n</Warning>', '<Warning', 'Warning'],
  ['a wrong prop value', LESSON, 'type="tip"', 'type="hint"', 'hint', 'must be one of: note, tip'],
  ['a misspelt lab id', LESSON, '<Lab id', '<Lab id="frist-lab" />\n\n<Lab id', 'frist', 'No lesson has a folder'],
  ['a stale output block', LESSON, "from('hello')", "from('hi')", '<Example', 'but the example prints "hi"'],
  ['no right option', QUIZ, '        correct: true\n', '', 'options:', 'exactly one option'],
  ['a repeated option id', QUIZ, 'id: dropped', 'id: waits # again', '# again', 'used twice'],
  ['a tab in YAML', QUIZ, '    prompt:', '\tprompt:', '\tprompt', 'not valid YAML'],
  ['a predict question with no right option', QUIZ, 'questions:\n', PREDICT, 'options:', 'cannot be asked'],
  ['a weight for no goal', QUIZ, 'questions:\n', WEIGHED, 'send: 2', 'Its goals are sent'],
  ['a misspelt import', LAB_TS, 'goal, run }', 'goal, run, restartbroker as r }', 'restartbroker', 'has no `restartbroker`', ['run(', 'r(), run(']],
  ['a step that is not imported', LAB_TS, "run('send'", "start('send'", 'start(', 'start is not defined'],
  ['a misspelt key of the lab', LAB_TS, 'hints:', 'hint:', 'hint:', 'Did you mean `hints`?'],
  ['a goal id with a space', LAB_TS, "goal('sent'", "goal('all sent'", 'all sent', 'must be lower-case'],
  ['a program that the lab lacks', LAB_TS, "run('send'", "run('sender'", 'sender', "the lab's files are send.js"],
  ['a check that does not exist', LAB_TS, '.holds(', '\n.contains(', '.contains', "the lab's own code fail"],
  ['a goal that returns no finding', LAB_TS, ".holds(orders, { noun: 'order' })", '', "goal('sent'", 'must return a finding'],
  ['a program that lab.yaml runs and the lab lacks', LAB_YAML, 'program: send,', 'program: sender,', 'sender', "the lab's files are send.js", ['program: send,', 'program: sender,']],
  ['data that is misspelt in lab.yaml', LAB_YAML, 'input: $orders', 'input: $ordres', 'ordres', 'no data called `ordres`'],
  ['a solution that throws', `${LAB}/solution/send.js`, 'JSON.stringify(order)', 'order', 'sendToQueue', 'It threw TypeError'],
  ['a mistake that names no goal', EXPECTED, 'misses: sent', 'misses: send', 'wrong-queue:', 'but the goals are "sent"'],
];

test.each(MISTAKES)('%s', async (_, file, from, to, blamed, mend, also) => {
  const dir = file === LAB_TS ? scaffoldedWithCode() : scaffolded();
  writeFileSync(join(dir, 'first-lesson/there.png'), '');
  replaceIn(dir, file, from, to);
  if (also) replaceIn(dir, file, ...also);
  const lines = readFileSync(join(dir, file), 'utf8').split('\n');
  const line = lines.findIndex((text) => text.includes(blamed)) + 1;
  expect(await remarksOn(dir)).toEqual([{ file, line, severity: 'error', message: expect.stringContaining(mend) }]);
});
