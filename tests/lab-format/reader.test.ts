import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { dataFor } from '@/lib/grader/grade-lab.ts';
import * as api from '@/lib/grader/lab-api.ts';
import { get } from '@/lib/grader/peers/actions.ts';
import { actionSchema } from '@/lib/lab-format/schema/actions.ts';
import { dataSchema } from '@/lib/lab-format/schema/data.ts';
import { metaOf } from '@/lib/lab-format/schema/fields.ts';
import { checkSchema } from '@/lib/lab-format/schema/goals.ts';
import { momentSchema, stepSchema } from '@/lib/lab-format/schema/steps.ts';
import { arranging, goalOf, moduleOf, play } from './support.ts';

function storyOf(story) {
  const { lab } = moduleOf({ nodes: 3, story });
  return lab.story(dataFor(lab, 1));
}

test('each step is the one that lab.ts would make', () => {
  const waits = [{ timer: '1.5 s', takes: ['3 s', 1500] }];
  const steps = [
    [
      { do: 'start', program: 'w', as: 'v', input: [1], args: ['a', 2], files: { 'a.txt': 'x' }, node: 2, waits },
      api.start('w', {
        as: 'v',
        input: [1],
        args: ['a', '2'],
        files: { 'a.txt': 'x' },
        node: 2,
        waits: { 1500: [3000, 1500] },
      }),
    ],
    [{ do: 'run', program: 'w', within: '2 s', label: 'L' }, api.run('w', { withinMs: 2000, label: 'L' })],
    [
      {
        do: 'startPeer',
        peer: 'p',
        node: 3,
        actions: [
          { do: 'get', queue: 'q', settle: 'requeue' },
          { do: 'deleteQueue', queue: 'q' },
        ],
      },
      api.start(api.peer('p', [get('q', 'requeue'), api.deleteQueue('q')], { node: 3 })),
    ],
    [
      arranging({
        do: 'publish',
        items: [{ n: 1 }],
        copies: 2,
        body: 'n$item.n',
        key: 'k$index',
        properties: { priority: '$index' },
      }),
      api.arrange('Set up', [
        api.publish(['n1', 'n1'], { key: (_, index) => `k${index}`, properties: (_, priority) => ({ priority }) }),
      ]),
    ],
    [{ do: 'stop', program: 'v', only: true }, api.stop('v', { only: true })],
    [{ do: 'advance', by: '1 hour', anyMoment: { when: 'x' } }, api.anyMomentOf(api.advance(3_600_000), 'x')],
    [{ do: 'waitUntilIdle', within: 5 }, api.waitUntilIdle({ withinMs: 5 })],
    [{ do: 'rabbitmqctl', lines: 'rabbitmqctl list_queues\n' }, api.rabbitmqctl('rabbitmqctl list_queues')],
    [{ do: 'runCommands', file: 'a.sh' }, api.rabbitmqctl({ file: 'a.sh' })],
    [{ do: 'restartBroker', downFor: 9 }, api.restartBroker({ downForMs: 9 })],
    [{ do: 'crashBroker' }, api.crashBroker()],
    ...[api.stopNode, api.killNode, api.startNode, api.loseDisk].map((make) => [{ do: make.name, node: 2 }, make(2)]),
    [{ do: 'dropConnection', program: 'p' }, api.dropConnection('p')],
    [{ do: 'raiseAlarm', resource: 'disk' }, api.raiseAlarm('disk')],
    [{ do: 'clearAlarm', resource: 'memory', node: 2 }, api.clearAlarm('memory', { node: 2 })],
    [{ do: 'loseNextConfirm' }, api.loseNextConfirm()],
    [{ do: 'slowDisk', write: '1 s' }, api.slowDisk(1000)],
    [{ do: 'checkpoint', name: 'c' }, api.checkpoint('c')],
  ];
  expect(storyOf(steps.map(([written]) => written))).toEqual(steps.map(([, made]) => made));
});

test('forEach repeats, and if leaves out', () => {
  const story = [{ do: 'killNode', node: '$each', forEach: [1, 2, 3], if: '$each != 2' }];
  expect(storyOf(story)).toEqual([api.killNode(1), api.killNode(3)]);
});

const CALLS = [{ n: 1 }, { n: 2 }, { n: 3 }];

/** `server` answers each call after 100 ms for each `n`, hands 2 back once, and rejects 3. */
const SERVED = {
  nodes: 3,
  data: [{ name: 'calls', is: 'list', of: CALLS }],
  story: [
    arranging({ do: 'declareQueue', queue: '$each', type: 'quorum', forEach: ['q', 'answers'] }),
    {
      do: 'runPeer',
      peer: 'caller',
      actions: [
        { do: 'publish', items: '$calls', key: 'q', properties: { replyTo: 'answers', correlationId: '$item.n' } },
      ],
    },
    { do: 'checkpoint', name: 'sent' },
    {
      do: 'runPeer',
      peer: 'server',
      actions: [
        {
          do: 'consume',
          queue: 'q',
          prefetch: 1,
          work: '100 * $item.n',
          reply: 'is $item.n',
          rejectIf: '$item.n == 3',
          requeueIf: '$item.n == 2 and $tries < 2',
        },
      ],
    },
  ],
};

const answering = { program: 'server', items: '$calls', result: 'is $item.n' };

// biome-ignore format: a table
const CHECKS = [
  [{ check: 'holds', queue: 'q', items: '$calls', at: 'sent', from: 'caller', inOrder: true }, { from: 'server' }],
  [{ check: 'received', queue: 'answers', items: ['is 1', 'is 2', 'is 3'], allowDuplicates: true }, { allowDuplicates: false }],
  [{ check: 'isEmpty', queue: 'q' }, { at: 'sent' }],
  [{ check: 'hasLength', queue: 'answers', atLeast: 4, atMost: 4 }, { atLeast: 0, atMost: 3 }, '0 to 3 messages in `answers`', '4'],
  [{ check: 'exists', queue: 'q' }, { queue: 'other' }],
  [{ check: 'isAbsent', queue: 'other' }, { queue: 'q' }],
  [{ check: 'has', queue: 'q', settings: { type: 'quorum', deliveryLimit: 20 }, without: ['messageTtl'] }, { settings: { maxAge: '1 s' } }],
  [{ check: 'hasMembers', queue: 'q', atLeast: 3 }, { atLeast: 4 }, '`q` on at least 4 nodes', '3 nodes'],
  [{ check: 'carries', queue: 'q', items: '$calls', properties: { correlationId: '$item.n' }, without: ['messageId'] }, { without: ['replyTo'] }],
  [{ check: 'delivered', queue: 'q', items: '$calls', atMost: 2 }, { atMost: 1 }, 'each message delivered at most 1 time', '2 times'],
  [{ check: 'wasKept', queue: 'q' }, { queue: 'other' }],
  [{ check: 'keepsMessages', queue: 'q' }, { queue: 'other' }],
  [{ check: 'finished', program: 'caller' }, { program: 'server' }],
  [{ check: 'published', program: 'caller', items: '$calls' }, { where: '$index > 0' }],
  [{ check: 'hadConfirmed', program: 'caller', items: '$calls' }, { program: 'server' }],
  [{ check: 'wasGiven', program: 'server', items: '$calls', allowDuplicates: true }, { program: 'caller' }],
  [{ check: 'acked', program: 'server', items: '$calls', where: '$item.n < 3' }, { where: 'true' }],
  [{ check: 'heldAtMost', program: 'server', count: 1 }, { count: 0 }],
  [{ check: 'answeredBeforeAck', ...answering }, { confirmed: true }],
  [{ check: 'spentAtLeast', ...answering, time: '100 ms' }, { time: '150 ms' }],
  [{ check: 'leftNoQueues', program: 'setup', except: ['q', 'answers'] }, { except: ['q'] }],
];

test.each(CHECKS)('%j is met, and missed with %j', async (check, change, expected, seen) => {
  const goals = [check, { ...check, ...change, advice: 'Think.' }].map((one, id) => ({
    id: `g${id}`,
    title: 'G',
    checks: [one],
  }));
  const report = await play({ ...SERVED, goals });
  expect(report.labFault).toBeNull();
  expect(report.goals).toMatchObject([
    { met: true },
    { met: false, why: expect.stringMatching(/Think\.$/), ...(seen && { expected, seen }) },
  ]);
});

test.each([
  [{ event: 'published', program: 'shop', count: 2 }, 2],
  [{ event: 'arrived', queue: 'q', count: 3 }, 3],
  [{ event: 'acked', queue: 'q', count: 4 }, 4],
  [{ event: 'drained', queue: 'q' }, 1],
])('a wait for %j ends after %i messages', async (until, count) => {
  const { goals } = await play({
    story: [
      arranging({ do: 'declareQueue', queue: 'q' }),
      { do: 'startPeer', peer: 'worker', actions: [{ do: 'consume', queue: 'q', work: 300 }] },
      {
        do: 'startPeer',
        peer: 'shop',
        within: 100,
        actions: [{ do: 'publish', items: [1, 2, 3, 4, 5], key: 'q', every: '1 s' }],
      },
      { do: 'waitUntil', label: 'Wait', until },
    ],
    goals: goalOf({ check: 'received', queue: 'q', items: [1, 2, 3, 4, 5].slice(0, count) }),
  });
  expect(goals).toMatchObject([{ met: true }]);
});

test('a message that does not fit a peer’s formulas is no fault of the lab', async () => {
  const odd = ['not json', null, [], { n: 'x' }, { n: 1e300 }];
  const consuming = { do: 'consume', queue: 'q', work: '$item.n * 2', reply: '$item.missing', rejectIf: '$item.n < 0' };
  const report = await play({
    story: [
      arranging(
        { do: 'declareQueue', queue: 'q' },
        { do: 'publish', items: odd, key: 'q', properties: { replyTo: 'q' } },
        consuming,
      ),
    ],
    goals: goalOf({ check: 'acked', program: 'setup', items: odd }),
  });
  expect(report).toMatchObject({ labFault: null, passed: true });
});

const UNIONS = [dataSchema, stepSchema, momentSchema, actionSchema, checkSchema];

test('every kind is in the reference, and every field has a title and a description', () => {
  const reference = readFileSync('docs/reference/lab-format.md', 'utf8');
  for (const { options, def } of UNIONS) {
    for (const { shape } of options) {
      const kind = shape[def.discriminator].value;
      expect(reference).toContain(`\`${kind}\``);
      for (const [name, field] of Object.entries(shape)) {
        const meta = metaOf(field.def.innerType ?? field);
        expect(meta, `${kind}.${name}`).toMatchObject({ title: expect.any(String), description: expect.any(String) });
      }
    }
  }
});

test('the parts of labs in the manual are sound', async () => {
  const manual = readFileSync('docs/labs.md', 'utf8');
  const block = (title) => parse(manual.split(`title="${title}"\n`)[1].split('```')[0]);
  expect(await play(block('With peers'))).toMatchObject({ passed: true });
  const { lab } = moduleOf(block('A lab that varies'));
  expect(lab.story(dataFor(lab, 1))[2]).toEqual(api.crashBroker({ downForMs: 2000 }));
});
