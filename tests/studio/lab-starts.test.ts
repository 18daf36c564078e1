// What a new lab can start from: a template, renamed or not, or a playground experiment.
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { checkLab } from '@/lib/authoring/check-lab.ts';
import { checkPythonLab } from '@/lib/authoring/check-python.ts';
import { withCatches } from '@/lib/authoring/studio/labs/catches.ts';
import { withoutPython } from '@/lib/authoring/studio/labs/lab-files.ts';
import { filesOfTemplate, TEMPLATES } from '@/lib/authoring/studio/labs/templates/templates.ts';
import { loadLab } from '@/lib/content/labs/load-lab.ts';
import { GraderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { withAttempt, withExpectation } from '@/lib/ui/author/labs/answers.ts';
import { withCatch } from '@/lib/ui/author/labs/catches.ts';
import { inFormWords } from '@/lib/ui/author/labs/forms/shapes.ts';
import { labOfExperiment } from '@/lib/ui/author/labs/from-experiment.ts';
import { renamed } from '@/lib/ui/author/labs/rename.ts';
import { EXAMPLE } from '@/lib/ui/playground/example.ts';
import { tempFolder } from '../support/temp-folder.ts';

const pool = new GraderPool({ size: 1 });
afterAll(() => pool.close());

function folderOf(files) {
  const whole = { ...files, 'lab.yaml': `id: lab\ntitle: A lab\n${files['lab.yaml']}` };
  return join(
    tempFolder(Object.fromEntries(Object.entries(whole).map(([path, text]) => [`lab/${path}`, text]))),
    'lab',
  );
}

const context = () => ({ pool, cacheDir: tempFolder(), seeds: [1], withMutants: true });

test.each(Object.keys(TEMPLATES))(
  'the template %s passes the check in both languages, with no survivor',
  async (name) => {
    const [dir, how] = [folderOf(filesOfTemplate(name)), context()];
    expect((await loadLab(dir, how.cacheDir)).python).toBeDefined();
    const remarks = [...(await checkLab(dir, how)), ...(await checkPythonLab(dir, how))];
    expect(remarks.map(({ message }) => message)).toEqual([]);
  },
);

test.each([
  [
    'publisher',
    (lab) => ({
      ...lab,
      timing: undefined,
      story: lab.story.slice(0, 2),
      goals: [{ ...lab.goals[0], checks: lab.goals[0].checks.slice(0, 1) }],
    }),
  ],
  [
    'worker',
    (lab) => ({
      ...lab,
      plays: 0,
      story: [lab.story[0], lab.story[3]],
      goals: [{ ...lab.goals[0], checks: lab.goals[0].checks.slice(0, 1) }],
    }),
  ],
])('each slip that a weakened %s passes is offered a check, which catches it', async (name, weaken) => {
  const { 'lab.yaml': text, ...answers } = withoutPython(TEMPLATES[name].files);
  const kept = Object.entries(answers).filter(([path]) => !path.startsWith('attempts/'));
  const files = { ...Object.fromEntries(kept), 'lab.yaml': stringify(weaken(parse(text))) };
  const check = async (lab) => {
    const [dir, how] = [folderOf(lab), context()];
    return (await withCatches(dir, await checkLab(dir, how), how)).filter(({ inStudio }) => !inStudio);
  };
  const slips = (await check(files)).map(({ mutant }) => mutant);
  expect(slips.length).toBeGreaterThan(2);
  expect(slips.filter((slip) => !slip.catch)).toEqual([]);
  expect(await check(slips.reduce((lab, slip) => withCatch(lab, slip.catch), files))).toEqual([]);
});

test('a TTL that slips past a lab about a length limit is offered a check that allows the limit', async () => {
  const dir = folderOf({
    'lab.yaml': `brief: Declare \`q\`, for three messages.
story: [{ do: run, program: main }]
goals: [{ id: short, title: It is short, checks: [{ queue: q, check: has, settings: { maxLength: 3 } }] }]`,
    'starter/main.js': '',
    'solution/main.js': `import amqp from 'amqplib';
      const connection = await amqp.connect(process.env.AMQP_URL);
      await (await connection.createChannel()).assertQueue('q', { maxLength: 3 });
      await connection.close();`,
  });
  const how = context();
  const slips = (await withCatches(dir, await checkLab(dir, how), how)).flatMap(({ mutant }) => mutant ?? []);
  expect(slips.find(({ id }) => id.includes('add-ttl')).catch.check).toMatchObject({ without: ['messageTtl'] });
});

test('a template that is renamed has none of its old names, and still passes', async () => {
  const files = renamed(TEMPLATES.worker.files, [
    { kind: 'noun', from: 'ticket', to: 'enquiry' },
    { kind: 'queue', from: 'tickets', to: 'results' },
    { kind: 'queue', from: 'results', to: 'help.replies' },
    { kind: 'program', from: 'worker', to: 'help-desk' },
  ]);
  expect(JSON.stringify(files)).not.toMatch(/ticket|worker/i);
  expect(parse(files['lab.yaml']).brief).toMatch(
    /^Some enquiries wait in the queue `results`.*`help-desk.js`.*An enquiry may/s,
  );
  expect(files['solution/python/help_desk.py']).toContain("basic_publish('', 'help.replies'");
  expect(await checkLab(folderOf(withoutPython(files)), { ...context(), withMutants: false })).toEqual([]);
});

test('an experiment becomes a story that does the same, with its text taken as it is', async () => {
  const worker = `import amqp from 'amqplib';
    const channel = await (await amqp.connect(process.env.AMQP_URL)).createChannel();
    console.log(String((await channel.get('jobs', { noAck: true })).content));`;
  const sent = {
    kind: 'publish',
    exchange: 'in',
    key: '$key',
    headers: { a: '$b' },
    expiration: '',
    copies: 2,
    persistent: true,
  };
  const actions = [
    [0, { kind: 'declare-queue', name: 'jobs', type: 'quorum', durable: true, autoDelete: false, args: {} }],
    [9000, { kind: 'declare-exchange', name: 'in', type: 'direct', args: {} }],
    [9500, { kind: 'bind', exchange: 'in', queue: 'jobs', key: '$key', args: {} }],
    [10_000, { ...sent, body: 'costs $price or $(5)' }],
    [10_100, { kind: 'rabbitmqctl', line: 'list_queues', files: {} }],
    [15_000, { kind: 'kill-node', node: 3 }],
    [15_100, { kind: 'start', file: 'worker.js', args: [], node: 2, files: { 'worker.js': worker } }],
    [15_200, { kind: 'get', queue: 'jobs', settle: 'requeue' }],
    [15_300, { kind: 'stop', name: 'worker' }],
    [15_400, { kind: 'restart' }],
  ].map(([at, action]) => ({ at, action }));
  const experiment = { nodes: 3, release: '4.2', seed: 1, clockMs: 17_500, actions };
  const files = labOfExperiment({ files: { 'worker.js': 'half changed' }, experiment } as never);
  const lab = await loadLab(folderOf(files), tempFolder());
  expect(lab.outline.steps.map(({ kind }) => kind).join(' ')).toBe(
    'run run run run rabbitmqctl advance kill-node start run stop restart',
  );
  expect(lab.starter['worker.js']).toContain('Your code goes here.');

  const { passed, log } = await pool.runLab({ lab, files: lab.solution, seed: 1 });
  expect(passed).toBe(true);
  expect(log.output.find(({ program }) => program === 'worker')?.text).toBe('costs $price or $(5)\n');
  expect(log.programs.filter(({ error }) => error)).toEqual([]);
});

function byHand(args, files = EXAMPLE.files) {
  const sent = { kind: 'publish', exchange: 'in', key: '', headers: { a: 1 }, expiration: '', copies: 1 };
  const actions = [
    { kind: 'declare-queue', name: 'tickets', type: 'classic', durable: true, autoDelete: false, args },
    { kind: 'declare-exchange', name: 'in', type: 'headers', args: {} },
    { kind: 'bind', exchange: 'in', queue: 'tickets', key: '', args: { a: 1 } },
    { ...sent, body: 'first' },
    { ...sent, body: 'second' },
  ].map((action, index) => ({ at: index * 3000, action }));
  const experiment = { nodes: 1, release: '4.2', seed: 1, clockMs: 12_000, actions };
  return labOfExperiment({ files, experiment } as never);
}

const stepsIn = (files) => parse(files['lab.yaml']).story.map((step) => step.program ?? step.do);

test('in an experiment without code, what was declared by hand becomes the solution', async () => {
  const files = byHand({ 'x-max-length': 1, 'x-overflow': 'reject-publish' });
  expect(stepsIn(files)).toEqual(['setup', 'runPeer']);
  expect(parse(files['lab.yaml']).story[1].actions[0].items).toEqual(['first', 'second']);
  expect(Object.keys(files).sort()).toEqual(['lab.yaml', 'solution/setup.js', 'starter/setup.js']);

  const definition = parse(files['lab.yaml']);
  definition.goals.push({
    id: 'kept',
    title: 'Kept',
    checks: [{ check: 'holds', queue: 'tickets', items: ['first'] }],
  });
  const lab = await loadLab(folderOf({ ...files, 'lab.yaml': stringify(definition) }), tempFolder());
  const met = async (answer) => (await pool.runLab({ lab, files: answer, seed: 1 })).goals.map((goal) => goal.met);
  expect(await met(lab.solution)).toEqual([true, true]);
  expect(await met(lab.starter)).toEqual([false, false]);
});

test('an experiment keeps its pauses where time matters, and code that was written but not run', () => {
  expect(stepsIn(byHand({ 'x-message-ttl': 1000 }))).toEqual(['setup', 'runPeer', 'advance', 'runPeer']);
  const [, first, , second] = parse(byHand({ 'x-message-ttl': 1000 })['lab.yaml']).story;
  expect([first.label, second.label]).toEqual([
    expect.stringMatching(/ \(1 of 2\)$/),
    expect.stringMatching(/ \(2 of 2\)$/),
  ]);
  expect(byHand({}, { 'mine.js': '// Mine' })['solution/mine.js']).toBe('// Mine');
});

test('a known mistake that names the wrong goal is offered the one that it misses', async () => {
  const files = byHand({ 'x-max-length': 1, 'x-overflow': 'reject-publish' });
  const definition = parse(files['lab.yaml']);
  definition.goals.push({
    id: 'kept',
    title: 'Kept',
    checks: [{ check: 'holds', queue: 'tickets', items: ['first'] }],
  });
  const added = withAttempt({ ...files, 'lab.yaml': stringify(definition) }, 'Drops the oldest', ['runs']);
  added.files[`${added.folder}/setup.js`] = files['solution/setup.js'].replace('reject-publish', 'drop-head');
  const check = (lab) => checkLab(folderOf(lab), { ...context(), withMutants: false });

  const [{ instead }] = await check(added.files);
  expect(instead).toEqual({ folder: added.folder, misses: ['kept'] });
  expect(await check(withExpectation(added.files, instead.folder, instead.misses))).toEqual([]);
});

test('a goal that is not filled in is complained of in the words of its form', () => {
  const lab = { goals: [{ id: 'new', title: '', checks: [] }] };
  const said = (key) => inFormWords(lab, ['goals', 0, key], `\`${key}\` must not be empty.`);
  expect([said('checks'), said('title')]).toEqual(['Add at least one check.', '“Title” must not be empty.']);
});
