import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyExperiment } from '@/lib/grader/live/experiment.ts';
import { EXAMPLE } from '@/lib/ui/playground/example.ts';
import { fragmentOf, LinkError, workIn } from '@/lib/ui/playground/link.ts';
import { packedFragment, playgroundUrl } from '@/lib/ui/workbench/playground-link.ts';
import oldLinks from './links-0.1.0.json' with { type: 'json' };
import { anyAction, PROGRAMS, publish, queue, start } from './live.ts';

const open = (url) => workIn(url.split('#')[1]);
const workWith = (actions, files = EXAMPLE.files) => ({
  files,
  experiment: { ...EXAMPLE.experiment, seed: 7, actions: actions.map((action, at) => ({ at, action })), clockMs: 5000 },
});

test('a link gives back any text and any actions exactly', () => {
  const actions = fc.array(anyAction(Object.keys(PROGRAMS)));
  const property = fc.property(fc.string({ unit: 'binary' }), actions, (text, done) => {
    const work = workWith([...done, start('a.js', text), publish('q', { body: text })], { 'a.js': text });
    expect(workIn(fragmentOf(work))).toEqual(work);
  });
  fc.assert(property, { seed: 1 });
});

test.each(oldLinks)('a link that release 0.1.0 made opens whole: %#', ({ link, files, nodes, release }) => {
  const work = { files, experiment: emptyExperiment({ nodes, release, seed: 1 }) };
  expect(link).toContain('#v1=');
  expect(open(link)).toEqual(work);
  expect(open(playgroundUrl(files, { nodes, release }))).toEqual(work);
});

test('many starts of one large program hold its source once', () => {
  const text = fc.sample(fc.uuid(), { seed: 1, numRuns: 2000 }).join('\n');
  const lengthOf = (starts) => fragmentOf(workWith(Array(starts).fill(start('a.js', text)))).length;
  expect(lengthOf(100) - lengthOf(1)).toBeLessThan(1000);
});

test('a link that was cut or altered opens as something whole, or says that it cannot', () => {
  const link = fragmentOf(workWith([queue('q'), publish('q'), start('a.js', PROGRAMS['worker.js'])]));
  const letter = fc.constantFrom(...'AQgw09-_=+/%');
  const altered = fc
    .tuple(fc.nat(link.length), fc.nat(link.length), fc.string({ unit: letter, maxLength: 2 }), fc.boolean())
    .map(([at, length, put, isCut]) => link.slice(0, at) + put + link.slice(at + (isCut ? length : put.length)));
  const property = fc.property(altered, (fragment) => {
    let work: unknown;
    try {
      work = workIn(fragment);
    } catch (error) {
      return void expect(error).toBeInstanceOf(LinkError);
    }
    expect(workIn(fragmentOf(work))).toEqual(work);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const forged = (more) => packedFragment({ files: { 'a.js': '' }, nodes: 1, release: '4.2', clockMs: 9, ...more });
const doing = (...actions) => forged({ sources: [''], actions: actions.map((action) => ({ at: 0, action })) });
const starting = { ...start('a.js', ''), files: { 'a.js': 0 } };
const crashAt = (at) => ({ at, action: { kind: 'crash' } });

test.each([
  ['nonsense', () => 'v2=!!', 'damaged'],
  ['no content', () => 'v2=', 'damaged'],
  ['no format', () => 'hello', 'damaged'],
  ['a later format', () => 'v9=AAAA', 'newer version'],
  ['no files', () => forged({ files: {} }), 'no files'],
  ['a path outside', () => forged({ files: { '../a.js': '' } }), 'not a plain relative file name'],
  ['too long an address', () => `v2=${'A'.repeat(1_000_000)}`, 'holds more than'],
  ['far too much, packed small', () => forged({ files: { 'a.js': ' '.repeat(6_000_000) } }), 'holds more than'],
  ['a great many actions', () => forged({ actions: Array(100_000).fill(0) }), 'holds more than'],
  ['a great many starts', () => doing(...Array(201).fill(starting)), 'at most 200 starts'],
  [
    'a flood',
    () => doing(...Array(3).fill(publish('q', { copies: 1000, body: 'x'.repeat(20_000) }))),
    'published by hand',
  ],
  ['an unknown action', () => doing({ kind: 'lose-disk', node: 1 }), 'damaged'],
  ['a missing source', () => doing({ ...starting, files: { 'a.js': 1 } }), 'damaged'],
  ['a missing program', () => doing({ ...starting, file: 'b.js' }), 'not a program'],
  ['a missing node', () => doing({ kind: 'kill-node', node: 2 }), 'missing node'],
  ['time that runs backwards', () => forged({ actions: [crashAt(5), crashAt(4)] }), 'not in order'],
  ['a clock without end', () => forged({ clockMs: 1e15 }), 'damaged'],
])('a link with %s is refused', (_name, fragment, message) => {
  expect(() => workIn(fragment())).toThrow(message);
});
