import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkContent } from '../../lib/authoring/check-content.ts';
import { ProgramChecks } from '../../lib/grader/goals/program-checks.ts';
import { QueueChecks } from '../../lib/grader/goals/queue-checks.ts';
import { gradeLab } from '../../lib/grader/grade-lab.ts';
import * as api from '../../lib/grader/lab-api.ts';
import { Random } from '../../lib/grader/random-data.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { tempFolder } from '../support/temp-folder.ts';

const [guide, manual] = ['labs', 'reference/lab-format'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));
const blocks = Object.fromEntries(
  Array.from(guide.matchAll(/^```\w+ title="(.+)"\n([\s\S]*?)^```$/gm), ([, title, code]) => [title, code]),
);
const isDocumented = (name) => new RegExp(`[\`.]${name}[(\`]|\\b${name}\\(`).test(guide + manual);

/** `private` leaves no trace at run time, so the source has to say which members are public. */
function publicMembers(type, file) {
  const source = readFileSync(`lib/grader/${file}`, 'utf8');
  return Object.getOwnPropertyNames(type.prototype).filter(
    (name) => name !== 'constructor' && !new RegExp(`private (get |\\*)?${name}\\b`).test(source),
  );
}

test('the manual names every export, check and source of data', () => {
  const types = readFileSync('lib/grader/lab-api.ts', 'utf8').matchAll(/type (\w+)|export type \{ (.+) \}/g);
  const names = [
    ...Object.keys(api),
    ...[...types].flatMap(([, one, several]) => one ?? several.split(', ')),
    ...publicMembers(QueueChecks, 'goals/queue-checks.ts'),
    ...publicMembers(ProgramChecks, 'goals/program-checks.ts'),
    ...publicMembers(Random, 'random-data.ts'),
  ];
  expect(names).toEqual(expect.arrayContaining(['defineLab', 'Order', 'holds', 'acked', 'shuffle']));
  expect(names.filter((name) => !isDocumented(name))).toEqual([]);
});

test.each([
  ['data', /\.js$|lab\.yaml|expected/],
  ['code', /\.(js|ts)$|expected/],
])('the lab in the manual passes the strict check, as %s', async (_, wanted) => {
  const solution = blocks['solution/checkout.js'];
  const transient = solution.replace('{ persistent: true }', '{}');
  const withoutConfirms = solution.replace('createConfirmChannel', 'createChannel').replace('waitForConfirms', 'close');
  const files = {
    ...Object.fromEntries(Object.entries(blocks).filter(([title]) => wanted.test(title))),
    'starter/checkout.js': transient,
    'attempts/transient/checkout.js': transient,
    'attempts/no-confirms/checkout.js': withoutConfirms,
    'attempts/one-at-a-time/checkout.js': solution.replace('true });', 'true }); await channel.waitForConfirms();'),
  };
  const dir = tempFolder(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`keep-orders/${file}`, text])),
  );
  const pool = new GraderPool({ size: 1 });
  onTestFinished(() => pool.close());
  const checked = await checkContent(join(dir, 'keep-orders'), { pool, seeds: [1], cacheDir: join(dir, 'cache') });
  expect(checked).toMatchObject({ remarks: [], labCount: 1 });
});

async function gradeWithPeers(edit = (story) => story) {
  const evaluate = (code, scope) => new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));
  const lab = {
    data: (random) => ({ orders: random.orders(3, 5) }),
    story: (data) => evaluate(edit(blocks['A story with peers']), { ...api, ...data }),
    goals: evaluate(blocks['Its goals'], api),
  };
  return (await gradeLab({ lab }, { runtime: await loadRuntime(), files: {}, seed: 1 })).goals;
}

test('the story with peers meets its goals, and a met goal gets no advice', async () => {
  const goals = await gradeWithPeers();
  expect(goals.map(({ id, met, why }) => [id, met, why])).toEqual([
    ['ids', true, undefined],
    ['packed', true, undefined],
    ['small', true, undefined],
  ]);
});

test('advice follows the reason that the check gives', async () => {
  const [ids] = await gradeWithPeers((story) => story.replace('messageId', 'correlationId'));
  expect(ids.why).toMatch(/^It should be `"order-\d+"`\. Without it, the packer cannot spot a repeat\.$/);
});

test('a check of one’s own can miss', async () => {
  const goals = await gradeWithPeers((story) => story.replace('publish(orders', "publish(['x'.repeat(1001)]"));
  expect(goals.at(-1)).toMatchObject({ met: false, seen: 'a large one', why: 'Send an id, not the document.' });
});

test('a failed rabbitmqctl line is reported by its reason alone', async () => {
  const lab = {
    story: () => [api.rabbitmqctl({ file: 'fix.sh' })],
    goals: [api.goal('ran', 'Ran', ({ program }) => program('rabbitmqctl').ranCleanly())],
  };
  const files = { 'fix.sh': `# Mirror everything.\nrabbitmqctl set_policy ha . '{"ha-mode": "all"}'\n` };
  const { goals } = await gradeLab({ lab }, { runtime: await loadRuntime(), files, seed: 1 });
  expect(goals[0].why).toBe(
    '`rabbitmqctl` stopped at line 2 with Error: Validation failed: [{<<"ha-mode">>,<<"all">>}] are not recognised policy settings.',
  );
});
