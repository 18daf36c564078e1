import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openingFor } from '../../lib/ui/playground/opening.ts';
import { playgroundUrl } from '../../lib/ui/workbench/playground-link.ts';

const open = (url) => openingFor(url.split('#')[1]);

test('a link gives back any text exactly', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    const shared = { files: { 'a.js': text }, nodes: 3, release: '3.10' };
    expect(open(playgroundUrl(shared.files, shared))).toEqual({ shared, isDamaged: false });
  });
  fc.assert(property, { seed: 1 });
});

test('a link in the first format still opens', () => {
  expect(
    openingFor('v1=q1ZKy8xJLVayqlZK1MsC0krJ-XnF-Tmpejn56RqGmkq1Okp5-SkgFYY6SkWpOamJxalAVSZ6Rkq1AA').shared,
  ).toEqual({ files: { 'a.js': 'console.log(1)' }, nodes: 1, release: '4.2' });
});

test('a link that was cut or altered opens as something whole, or is reported as damaged', () => {
  const link = playgroundUrl(openingFor('').shared.files).split('#')[1];
  const letter = fc.constantFrom(...'AQgw09-_=+/%');
  const altered = fc
    .tuple(fc.nat(link.length), fc.nat(link.length), fc.string({ unit: letter, maxLength: 2 }), fc.boolean())
    .map(([at, length, put, isCut]) => link.slice(0, at) + put + link.slice(at + (isCut ? length : put.length)));
  const property = fc.property(altered, (fragment) => {
    const { shared, isDamaged } = openingFor(fragment);
    if (isDamaged) expect(shared).toEqual(openingFor('').shared);
    else expect(open(playgroundUrl(shared.files, shared))).toEqual({ shared, isDamaged });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['nonsense', '/playground#v1=!!'],
  ['another format', '/playground#v9=AAAA'],
  ['no files', playgroundUrl({})],
  ['a path outside', playgroundUrl({ '../a.js': '' })],
  ['far too much, packed small', playgroundUrl({ 'a.js': ' '.repeat(5_000_000) })],
])('%s is reported as damaged', (_name, url) => {
  expect(open(url).isDamaged).toBe(true);
});
