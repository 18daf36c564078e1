// Nothing in a lab.yaml runs on the server, reaches outside the lab, or takes more than its share.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importLab, loadLab } from '@/lib/content/labs/load-lab.ts';
import { dataFor } from '@/lib/grader/grade-lab.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { arranging, firstProblem, goalOf, play, textOf } from './support.ts';

const RUN = 'globalThis.ran = true';
const { 'lab.ts': CODE, ...ANSWERS } = SMALL_LAB;

const load = (files) => loadLab(tempFolder({ ...ANSWERS, ...files }), tempFolder());
const refusalOf = (parts) => firstProblem(textOf(parts))?.message;
const valued = (value) => ({ data: [{ name: 'x', is: 'value', value }] });
const ctl = (lines) => ({ story: [{ do: 'rabbitmqctl', lines }] });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('no code', () => {
  test('text that would end a string in the module stays text', async () => {
    const text = `"));${RUN};//\u2028');${RUN};//\`+(${RUN})+\`\${${RUN}}\\"</script>*/`;
    const yaml = textOf({ title: text, ...valued({ [text]: text }) });
    const { lab } = await importLab(await load({ 'lab.yaml': yaml }));
    expect([lab.title, dataFor(lab, 1).values.get('x')]).toEqual([text, { [text]: text }]);
    const beside = await load({ 'lab.ts': CODE, 'lab.yaml': JSON.stringify({ title: text }) });
    expect(beside.outline.title).toBe(text);
    expect(globalThis.ran).toBeUndefined();
  });

  test.each([
    `$(${RUN})`,
    '$(process.exit(1))',
    `$(constructor('${RUN}'))`,
    `$(toString(1))`,
    '$constructor',
    '$a.constructor',
    '$a.0.constructor.constructor',
    '$a.0.__proto__',
    '$a.length',
    '$globalThis',
  ])('%s leads nowhere', (value) => {
    const data = [{ name: 'a', is: 'orders', min: 1 }, ...valued(value).data];
    expect(refusalOf({ data })).toMatch(/no data called|is not there|The formula/);
  });

  test('a hidden.ts is not run for a lab that is data', async () => {
    await expect(load({ 'lab.yaml': textOf(), 'hidden.ts': `${RUN}; export default [];` })).rejects.toThrow(
      'hidden.ts:1: This needs a lab.ts.',
    );
    expect(globalThis.ran).toBeUndefined();
  });

  test.each(['!!binary AAAA', '!!set { a }', '!!omap [a: 1]', '!!timestamp 2026-01-01', '.inf', '.nan'])(
    '%s is refused',
    (value) => {
      expect(firstProblem(textOf(valued('HERE')).replace('HERE', value)).message).toMatch(/only text, numbers|finite/);
    },
  );
});

describe('prototype keys', () => {
  test('__proto__ is refused as a key', () => {
    const text = textOf(valued('HERE')).replace('HERE', '{ __proto__: { polluted: 1 } }');
    expect(firstProblem(text).message).toBe('Nothing can be called `__proto__`.');
  });

  test('the others are names like any other', async () => {
    const names = ['constructor', 'toString', 'hasOwnProperty', 'queue', 'history', 'values'];
    const fields = [...names, '__proto__'].map((name) => ({ name, is: 'value', value: { polluted: 1 } }));
    const headers = Object.fromEntries(names.map((name) => [name, `$${name}`]));
    const report = await play({
      data: [
        ...names.map((name) => ({ name, is: 'value', value: name })),
        { name: 'all', is: 'records', min: 1, fields },
      ],
      story: [
        arranging(
          { do: 'declareQueue', queue: '__proto__', arguments: headers },
          { do: 'publish', items: '$all', key: '__proto__', properties: { headers } },
        ),
        { do: 'checkpoint', name: '__proto__' },
        { do: 'run', program: 'constructor' },
      ],
      goals: goalOf({ check: 'carries', queue: '__proto__', items: '$all', at: '__proto__', properties: { headers } }),
    });
    expect(report).toMatchObject({ labFault: null, passed: true });
    expect({}.polluted).toBeUndefined();
  });
});

test.each(['../x.json', '/etc/x.json', 'a/../../x.json', 'C:\\x.json', '.env', '$(up)/x.json'])(
  'no step reaches %s',
  (path) => {
    const data = [{ name: 'up', is: 'value', value: '..' }];
    for (const step of [
      { do: 'run', program: path },
      { do: 'run', program: 'send', files: { [path]: 'x' } },
      { do: 'runCommands', file: path },
    ]) {
      expect(refusalOf({ data, story: [step] })).toMatch(/a file in the answer|no folder/);
    }
  },
);

test('a step gives a program no code and no environment, and commands read no file of the server', async () => {
  expect(refusalOf({ story: [{ do: 'run', program: 'send', files: { 'send.js': RUN } }] })).toContain(
    'cannot have "send.js"',
  );
  expect(refusalOf({ story: [{ do: 'run', program: 'send', env: { NODE_OPTIONS: 'x' } }] })).toContain(
    '`env` is not known',
  );
  const dir = tempFolder({ 'secret.json': JSON.stringify({ queues: [{ name: 'q', vhost: '/', durable: true }] }) });
  const { goals } = await play(ctl(`rabbitmqctl import_definitions '${dir}/secret.json'`));
  expect(goals).toMatchObject([{ met: false }]);
});

describe('a policy’s pattern', () => {
  const policy = (pattern, command = 'set_policy') =>
    ctl(`rabbitmqctl ${command} --priority 1 p '${pattern}' '{"max-length": 1}'`);

  test.each([
    '(a+)+$',
    '(a|a)*b',
    '((a*))*b',
    '(?:a?){200}b',
    '.*.*.*b',
    `${'a?'.repeat(30)}b`,
    '(a|aa)'.repeat(30),
    '(a*)\\1',
    '{"a":1}|(a+)+b',
  ])('%s could run away', (pattern) => {
    expect(refusalOf(policy(pattern))).toContain('could take too long to match');
    expect(refusalOf({ ...valued(pattern), ...policy('$x', 'set_operator_policy') })).toContain('too long to match');
  });

  test.each(['.*', '^orders$', '^(logs|metrics)\\..*\\.[a-z+*]+$', '^(?!amq\\.).*', '^a.*|^b.*|^c.*', '(ab)+'])(
    '%s cannot',
    (pattern) => {
      expect(refusalOf(policy(pattern))).toBeUndefined();
    },
  );
});

describe('sizes', () => {
  const doubling = (twice) => ({
    data: times(60, (n) => ({ name: `d${n}`, is: 'value', value: n === 0 ? 'text' : twice(`$(d${n - 1})`) })),
  });
  const big = [{ name: 'big', is: 'orders', min: 2000 }];
  const publishing = (more) => ({ data: big, story: [arranging({ do: 'publish', items: '$big', ...more })] });

  // biome-ignore format: a table
  const TOO_MUCH = [
    ['text that doubles', doubling((last) => last + last), 'This is too much'],
    ['a list that doubles', doubling((last) => [last, last]), 'This is too much'],
    ['a record that doubles', doubling((last) => ({ a: last, b: last })), 'This is too much'],
    ['a record that deepens', doubling((last) => ({ a: last })), '20 levels deep'],
    ['repeated text', valued("$(repeat('x', 9999999999))"), 'This is too much'],
    ['a long list', { data: [{ name: 'a', is: 'orders', min: 1e9 }] }, 'may be at most 2,000'],
    ['a range that makes a long list', { data: [{ name: 'n', is: 'range', when: '{}', min: 0, max: 1e9 }, { name: 'a', is: 'orders', min: 0, max: '$n' }] }, 'may be at most 2,000'],
    ['many ranges', { data: times(13, (n) => ({ name: `d${n}`, is: 'sometimes', when: `${n}` })) }, 'At most 12 things may vary'],
    ['copies', publishing({ copies: 2000 }), 'at most 2,000 messages'],
    ['a list for each of a list', publishing({ forEach: '$big' }), 'at most 500 entries'],
    ['a list in each message', publishing({ body: '$big' }), 'This is too much'],
    ['many commands', { story: [{ do: 'rabbitmqctl', lines: `set_policy${' a'.repeat(9000)}`, forEach: times(20, String) }] }, 'This is too much'],
    ['many sandboxes', { story: [{ do: 'start', program: 'a', forEach: times(31, String) }] }, 'at most 30 times'],
    ['a long time', { story: [{ do: 'advance', by: '400 days' }] }, 'from 0 to 366 days'],
    ['a time before now', { story: [{ do: 'advance', by: -1 }] }, 'from 0 to 366 days'],
    ['a long name', { story: [arranging({ do: 'declareQueue', queue: 'é'.repeat(128) })] }, '255 bytes'],
    ['a long formula', valued(`$(${'('.repeat(5000)}1${')'.repeat(5000)})`), 'at most 300 characters'],
    ['many plays', { plays: 51 }, 'may be at most 50'],
  ];

  test.each(TOO_MUCH)('%s', (_, parts, message) => {
    expect(refusalOf(parts)).toContain(message);
  });

  test.each([
    [`[&a0 [x, x], ${times(40, (n) => `&a${n + 1} [*a${n}, *a${n}]`).join(', ')}]`, /alias/i],
    [`[&a ${'x'.repeat(10_000)}${', *a'.repeat(60)}]`, /500,000 characters/],
    ['&a [*a]', /20 levels deep/],
    [`${'['.repeat(30)}${']'.repeat(30)}`, /20 levels deep/],
  ])('aliases and nesting: %#', (value, message) => {
    expect(firstProblem(textOf(valued('HERE')).replace('HERE', value)).message).toMatch(message);
  });
});

describe('what a browser gets', () => {
  const hidden = (queue) => [
    {
      story: [arranging({ do: 'declareQueue', queue })],
      goals: [{ id: 'secret-id', title: 'secret title', checks: [{ check: 'exists', queue }] }],
    },
  ];

  test('has no hidden goal, debrief or comment, and no parser or schema', async () => {
    const lab = await load({
      'lab.yaml': `# secret note\n${textOf({ hidden: hidden('secret-queue'), debrief: 'secret lesson' })}`,
    });
    const code = readFileSync(lab.publicModule.path, 'utf8');
    expect(code + JSON.stringify(lab.outline)).not.toMatch(/secret|zod|YAMLError/i);
    expect(code.length).toBeLessThan(40_000);
    expect([lab.debrief, lab.outline.hasDebrief]).toEqual(['secret lesson', true]);
    expect((await importLab(lab)).hidden[0].goals[0]().id).toBe('secret-id');
  });

  test('has no debrief from beside a lab.ts', async () => {
    const lab = await load({ 'lab.ts': CODE, 'lab.yaml': 'brief: New words.\ndebrief: secret lesson' });
    expect(readFileSync(lab.publicModule.path, 'utf8')).not.toContain('secret');
    expect(lab).toMatchObject({ debrief: 'secret lesson', outline: { title: 'Small', brief: 'New words.' } });
  });

  test('stays the same when a hidden goal changes, though the version moves, which a comment does not do', async () => {
    const texts = [
      textOf({ hidden: hidden('a') }),
      `# Note.\n${textOf({ hidden: hidden('a') })}`,
      textOf({ hidden: hidden('b') }),
    ];
    const [first, noted, changed] = await Promise.all(texts.map((text) => load({ 'lab.yaml': text })));
    expect([noted.version, changed.publicModule.hash]).toEqual([first.version, first.publicModule.hash]);
    expect(changed.version).not.toBe(first.version);
  });
});
