import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { figuresFileSchema } from '@/lib/figure/figures-file.ts';
import { Simulation } from '@/lib/figure/simulation.ts';
import { Viewer } from '@/lib/figure/view/viewer.ts';
import { calculate } from '@/lib/lab-format/formula/evaluate.ts';

const CHALLENGE = { goals: [{ title: 'Never', when: 'false' }], success: 'None', solution: [{ do: 'pause', for: 0 }] };

function play(text) {
  const figure = { id: 'one', title: 'One', alt: 'One', challenge: CHALLENGE, ...parse(text) };
  const simulation = new Simulation(figuresFileSchema.parse({ figures: [figure] }).figures[0]);
  const viewer = new Viewer(simulation);
  return {
    wait: (seconds) => simulation.take({ kind: 'advance', realMs: seconds * 1000 }),
    set: (control, to) => simulation.take({ kind: 'set', control, to }),
    press: (control) => simulation.take({ kind: 'press', control }),
    read: (...formulas) => formulas.map((one) => calculate(one, simulation.measured(simulation.moment).scope)),
    frame: () => viewer.frame(),
  };
}

const WORKERS = `
queues: [{ name: jobs, arguments: { x-single-active-consumer: $isSingle } }]
clients:
  - { name: shop, publishes: { key: jobs, every: 300 ms } }
  - { name: a, heartbeat: $heartbeat, consumes: { queue: jobs, prefetch: 2, work: 1 second } }
  - { name: b, consumes: { queue: jobs, work: 100 ms } }
controls:
  - { is: switch, name: isSingle, label: Single }
  - { is: slider, name: heartbeat, label: Heartbeat, min: 0, max: 5000, step: 1000, value: 0 }
  - { is: button, name: freeze, label: Freeze, steps: [{ do: freeze, client: a }] }
  - { is: button, name: stop, label: Stop, steps: [{ do: stop, client: a }] }
  - { is: button, name: kill, label: Kill, steps: [{ do: kill, client: a }] }
  - { is: button, name: drop, label: Drop, steps: [{ do: dropConnection, client: a }] }`;

test('how time is cut up makes no difference', () => {
  const [whole, pieces] = [play(WORKERS), play(WORKERS)];
  whole.wait(4);
  for (let piece = 0; piece < 32; piece++) pieces.wait(0.125);
  expect(pieces.frame()).toEqual(whole.frame());
  expect(whole.read('$jobs.acked > 10')).toEqual([true]);
});

test('only heartbeats get back what a frozen consumer holds', () => {
  const requeued = [0, 2000].map((heartbeat) => {
    const figure = play(WORKERS);
    figure.set('heartbeat', heartbeat);
    const [before] = figure.read('$jobs.requeued');
    figure.wait(7);
    expect(figure.read('$jobs.requeued')).toEqual([before]);
    figure.press('freeze');
    figure.wait(7);
    return figure.read('$jobs.requeued')[0] - before;
  });
  expect(requeued).toEqual([0, 2]);
});

test.each([
  ['stop', 0, false],
  ['kill', 2, false],
  ['drop', 2, true],
])('after %s, %i messages are requeued', (step, requeued, isConnected) => {
  const figure = play(WORKERS);
  figure.wait(0.8);
  figure.press(step);
  figure.wait(4);
  expect(figure.read('$jobs.requeued', '$a.connected')).toEqual([requeued, isConnected]);
});

test('a changed argument starts the broker afresh, and a single active consumer keeps the order', () => {
  const figure = play(WORKERS);
  figure.wait(5);
  expect(figure.read('$a.outOfOrder > 0')).toEqual([true]);
  figure.set('isSingle', true);
  expect(figure.read('$jobs.acked')).toEqual([0]);
  figure.wait(5);
  expect(figure.read('$a.done', '$b.done', '$a.outOfOrder')).toEqual([5, 0, 0]);
});

test('a binding changes while the broker runs, and a hash keeps each key in one queue', () => {
  const figure = play(`
exchanges: [{ name: split, type: x-consistent-hash }]
queues:
  - { name: one, bindings: [{ exchange: split, key: '1' }] }
  - { name: two, bindings: [{ exchange: split, key: '1', if: $hasTwo }] }
clients: [{ name: shop, publishes: { exchange: split, key: $item } }]
chips: { label: $key }
controls:
  - { is: switch, name: hasTwo, label: Two }
  - { is: button, name: send, label: Send, steps: [{ do: publish, client: shop, items: [a, b, c, d, e], copies: 2 }] }`);
  figure.set('hasTwo', true);
  figure.press('send');
  figure.wait(2);
  const [one, two] = figure.frame().lanes.map(({ queue }) => new Set(queue.chips.map(({ label }) => label)));
  expect([one.size > 0, two.size > 0, one.size + two.size]).toEqual([true, true, 5]);
  figure.set('hasTwo', false);
  figure.press('send');
  figure.wait(2);
  expect(figure.read('$one.ready + $two.ready', '$two.ready')).toEqual([20, 2 * two.size]);
});

test('an alarm blocks publishers, and with them the acknowledgements on the same connection', () => {
  const left = [false, true].map((isSeparate) => {
    const figure = play(`
queues: [{ name: jobs }, { name: results }]
clients:
  - { name: shop, publishes: { key: jobs } }
  - { name: worker, consumes: { queue: jobs, forwards: { key: results }, separateConnection: ${isSeparate} } }
start:
  - { do: publish, client: shop, copies: 3 }
  - { do: raiseAlarm, resource: memory }
  - { do: publish, client: shop }`);
    figure.wait(5);
    expect(figure.frame()).toMatchObject({ alarm: 'memory alarm', publishers: [{ status: { text: 'blocked' } }] });
    return figure.read('$jobs.length')[0];
  });
  expect(left).toEqual([3, 0]);
});

test('a release that refuses the queue says so in its own words', () => {
  const figure = play(`
release: $release
queues: [{ name: jobs, durable: false }]
clients: [{ name: shop, publishes: { key: jobs } }]
controls: [{ is: choice, name: release, label: Release, options: [{ value: '4.2' }, { value: '4.3' }] }]`);
  expect(figure.read('$jobs.exists')).toEqual([true]);
  figure.set('release', '4.3');
  const { release, notes } = figure.frame();
  expect([release, ...figure.read('$jobs.exists')]).toEqual(['4.3', false]);
  expect(notes.at(-1).text).toContain('transient_nonexcl_queues');
});

test('what a reader types cannot stop a figure', () => {
  const figure = play(`
queues: [{ name: jobs }]
clients: [{ name: shop, publishes: { key: jobs, properties: { priority: $typed } } }]
controls:
  - { is: text, name: typed, label: Priority, value: high }
  - { is: button, name: send, label: Send, steps: [{ do: publish, client: shop }] }`);
  figure.press('send');
  expect(figure.frame().notes.at(-1).text).toContain('`priority` must be a number');
  figure.wait(1);
  expect(figure.read('$broker.time > 1 second', '$shop.connected')).toEqual([true, true]);
});
