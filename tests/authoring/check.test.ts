import { spawnSync } from 'node:child_process';
import { join, relative, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { checkContent } from '../../lib/authoring/check-content.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { SMALL_LAB, sender } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

const LAB = 'one/labs/small';
const EXPECTED = `${LAB}/attempts/expected.yaml`;
const lesson = (body, head = '') => `---\nid: one\ntitle: One\n${head}---\n\n<Lab id="small" />\n\n${body}`;
const labWith = (from, to) => ({ [`${LAB}/lab.ts`]: SMALL_LAB['lab.ts'].replace(from, to) });
const fence = (options, code) => `\`\`\`${options}\n${code}\n\`\`\`\n`;

const SOUND = {
  'course.yaml': 'id: small\ntitle: Small\nmodules:\n  - title: M\n    lessons: [one]\n',
  'one/lesson.mdx': lesson(''),
  ...Object.fromEntries(Object.entries(SMALL_LAB).map(([file, text]) => [`${LAB}/${file}`, text])),
  [`${LAB}/attempts/mode-one/send.js`]: sender('{ deliveryMode: 1 }'),
  [EXPECTED]: 'mode-one:\n  misses: kept\n  says: transient\n',
};

/** The sound course with these files changed. A file that is `undefined` is left out. */
const courseWith = (changes = {}) =>
  tempFolder(Object.fromEntries(Object.entries({ ...SOUND, ...changes }).filter(([, text]) => text !== undefined)));

const pool = new GraderPool({ size: 1 });
afterAll(() => pool.close());

async function check(changes, { inside = '', seeds = [1] } = {}) {
  const dir = courseWith(changes);
  const { remarks } = await checkContent(join(dir, inside), { pool, cacheDir: tempFolder(), seeds });
  return remarks.map(({ file, line, severity, message }) => `${relative(dir, file)}:${line}: ${severity}: ${message}`);
}

const startingWith = (...starts) => starts.map((start) => expect.toSatisfy((line) => line.startsWith(start), start));

test('sound content has no remarks, however it was saved', async () => {
  const fromWindows = Object.entries(SOUND).map(([file, text]) => [file, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  expect(await check(Object.fromEntries(fromWindows))).toEqual([]);
});

describe('labs', () => {
  test.each([
    [
      { [`${LAB}/solution/send.js`]: sender('{ durable: true }') },
      `${LAB}/solution/send.js:1: error: The solution should pass, but misses "kept". Expected: `,
    ],
    [
      { [`${LAB}/solution/send.js`]: 'while (true);' },
      `${LAB}/solution/send.js:1: error: The solution should pass, but was stopped: `,
    ],
    [
      { [`${LAB}/starter/send.js`]: sender('{ deliveryMode: 2 }') },
      `${LAB}/starter/send.js:1: error: The starter meets every goal`,
    ],
    [
      { [`${LAB}/attempts/mode-one/send.js`]: sender('{ deliveryMode: 2 }') },
      `${EXPECTED}:1: error: \`mode-one\` should miss "kept", but passes the lab.`,
    ],
    [
      { [EXPECTED]: '\nmode-one:\n  misses: [kept, keep]\n' },
      `${EXPECTED}:2: error: \`mode-one\` names "keep", but the goals are "kept".`,
    ],
    [
      { [EXPECTED]: 'mode-one: { misses: kept, says: expired }' },
      `${EXPECTED}:1: error: \`mode-one\` should be told "expired", but is told: `,
    ],
    [
      { [EXPECTED]: `${SOUND[EXPECTED]}other: { passes: true }`, [`${LAB}/attempts/other/send.js`]: sender('{}') },
      `${EXPECTED}:4: error: \`other\` should pass, but misses "kept".`,
    ],
    [{ [EXPECTED]: undefined }, `${EXPECTED}:1: error: Say what \`mode-one\` should do`],
    [
      { [EXPECTED]: `${SOUND[EXPECTED]}../solution: { passes: true }` },
      `${EXPECTED}:4: error: There is no folder \`attempts/../solution\`.`,
    ],
    [{ [EXPECTED]: 'mode-one: { about: Hm }' }, `${EXPECTED}:1: error: \`mode-one\` needs either`],
    [{ [EXPECTED]: 'mode-one: { passes: true, misses: kept }' }, `${EXPECTED}:1: error: \`mode-one\` needs either`],
    [labWith("'small'", "'tiny'"), `${LAB}/lab.ts:4: error: The id is "tiny", but the folder is \`small\`.`],
    [labWith("title: 'Small',", "title: 'Small'"), `${LAB}/lab.ts:6: error: Expected`],
    [
      labWith("queue('orders')", "queue('orders').at('never')"),
      `${LAB}/lab.ts:9: error: The solution, with seed 1, made the lab's own code fail: The story has no checkpoint`,
    ],
    [
      { [EXPECTED]: undefined, [`${LAB}/attempts/mode-one/send.js`]: undefined },
      `${LAB}/lab.ts:9: warning: This lab has no known mistake.`,
    ],
    [
      labWith('goals: [', "goals: [\ngoal('idle', 'Idle', ({ queue }) => queue('other').isAbsent()),"),
      `${LAB}/lab.ts:10: warning: Nothing misses the goal "idle"`,
    ],
    [{ 'one/lesson.mdx': '---\nid: one\ntitle: One\n---\n' }, `${LAB}/lab.ts:1: warning: No lesson shows this lab.`],
  ])('%#: finds $1', async (changes, start) => {
    expect(await check(changes)).toEqual(startingWith(start));
  });

  test('an empty program must fail', async () => {
    const remarks = await check(labWith(/queue\('orders'\).*\}\)\)/, "queue('orders').isAbsent())"));
    expect(remarks).toContain(
      `${LAB}/lab.ts:9: error: An empty program meets every goal, so the lab asks for nothing.`,
    );
  });

  test('a solution that is right only for some data is caught on every seed', async () => {
    const solution = sender('{ persistent: true }').replace('of orders', 'of orders.slice(0, 9)');
    const remarks = await check({ [`${LAB}/solution/send.js`]: solution }, { seeds: [1, 2, 3, 4, 5, 6] });
    expect(remarks).toEqual([
      expect.stringMatching(/The solution should pass, but misses "kept". When the data is different/),
    ]);
  });

  test('hidden goals are judged, and placed in their own file', async () => {
    const hidden = `import { defineHidden, goal } from 'warren/lab';\nimport lab from './lab.ts';
export default defineHidden(lab, { goals: [goal('tidy', 'Tidy', ({ queue }) => queue('x').isAbsent())] });`;
    expect(await check({ [`${LAB}/hidden.ts`]: hidden })).toEqual(
      startingWith(`${LAB}/hidden.ts:3: warning: Nothing misses the goal "tidy"`),
    );
  });
});

describe('examples', () => {
  const example = (code, output) => fence('js run', code) + (output === undefined ? '' : fence('output', output));
  const predict = (options) =>
    `<Predict question="What?" options={${JSON.stringify(options)}}>\n${fence('js', 'console.log(1, 2)')}</Predict>\n`;
  const checkBody = (body) => check({ 'one/lesson.mdx': lesson(body) });

  test('pass when they print what they say, even if they then throw', async () => {
    expect(await checkBody(`${example('console.log(1); null.x', '1')}\n${predict(['1 2', '3'])}`)).toEqual([]);
  });

  test.each([
    [
      example('console.log("a\\nb")', 'a\nc'),
      'error: Line 2 of the `output` block is "c", but the example prints "b".',
    ],
    [
      example('console.log("a\\nb")', 'a'),
      'error: Line 2 of the `output` block is nothing, but the example prints "b".',
    ],
    [
      example('nope()', 'a'),
      'error: Line 1 of the `output` block is "a", but the example prints nothing. It threw Ref',
    ],
    [example('while (true);', 'a'), 'error: This was stopped: '],
    [example('nope()'), 'warning: This example has no `output` block, and throws ReferenceError'],
    [predict(['1', '2']), 'error: The prediction prints "1 2", and no option says so.'],
    [predict(['1 2', '1  2']), 'error: The prediction prints "1 2", and 2 options say so.'],
  ])('%#: finds $1', async (body, start) => {
    expect(await checkBody(body)).toEqual(startingWith(`one/lesson.mdx:8: ${start}`));
  });
});

describe('scope', () => {
  const FAULTY = {
    'one/lesson.mdx': lesson('[x](lesson:two)', 'explains: [ttl, expiry]\n'),
    'one/quiz.yaml': 'questions: 3\n',
    ...labWith("'small'", "'tiny'"),
  };

  test('every problem is listed in one go, in order', async () => {
    expect(await check(FAULTY)).toEqual(
      startingWith(
        `${LAB}/lab.ts:4: error`,
        'one/lesson.mdx:4: warning',
        'one/lesson.mdx:9: error',
        'one/quiz.yaml:1: error',
      ),
    );
  });

  test('a wrong prop hides neither a broken link nor a wrong output', async () => {
    const body = `<Details>\nx\n</Details>\n\n[x](#y)\n\n${fence('js run', 'console.log(1)')}${fence('output', '2')}`;
    expect(await check({ 'one/lesson.mdx': lesson(body) })).toEqual(
      startingWith('one/lesson.mdx:8: error', 'one/lesson.mdx:12: error', 'one/lesson.mdx:14: error'),
    );
  });

  test('a lab can be checked alone', async () => {
    expect(await check(FAULTY, { inside: LAB })).toEqual(startingWith(`${LAB}/lab.ts:4: error`));
  });
});

describe('warren check', () => {
  const warren = (cwd, ...args) =>
    spawnSync(process.execPath, [resolve('bin/warren.mjs'), 'check', ...args], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, WARREN_PIKA: process.env.WARREN_PIKA },
    });

  test('a warning fails only under --strict', () => {
    const dir = courseWith({ [EXPECTED]: undefined, [`${LAB}/attempts/mode-one/send.js`]: undefined });
    expect(warren(dir, '.', '--seeds', '1')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^one\S+lab\.ts:9: warning: .*\n(one\S+send\.js:\d+: note: The solution still passes .*\n)+Checked 1 lesson and 1 lab: 0 errors, 1 warning\.\n$/,
      ),
    });
    expect(warren(dir, '.', '--seeds', '1', '--strict')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^one\S+lab\.ts:9: error: /),
    });
  });

  test.each([
    [['missing'], 'is not there'],
    [['.'], 'holds no course, lesson or lab'],
    [['a', 'b'], 'one folder at most'],
    [['--seeds', '0'], '--seeds takes a whole number'],
  ])('%j is bad usage', (args, message) => {
    expect(warren(tempFolder(), ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
