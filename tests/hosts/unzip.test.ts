import fc from 'fast-check';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unzipWithin } from '@/lib/hosts/node/unzip.ts';

/** As servers write an archive while they send it: each size comes after its file. */
function streamed(files) {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, bytes] of Object.entries(files)) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

const content = fc.tuple(fc.string(), fc.nat(40)).map(([text, times]) => Buffer.from(text.repeat(times)));
const files = fc.dictionary(fc.constantFrom('a.xml', 'b/c.xml', 'é.xml', 'd.png'), content, { minKeys: 1 });
const writer = fc.constantFrom(zipSync, (all) => zipSync(all, { level: 0 }), streamed);
const isXml = (name) => name.endsWith('.xml');
const RUNS = { seed: 1, numRuns: 150 };

test('the wanted files come out as they went in', () => {
  const property = fc.property(files, writer, (all, write) => {
    expect(unzipWithin(write(all), isXml, 1e6)).toEqual(new Map(Object.entries(all).filter(([name]) => isXml(name))));
  });
  fc.assert(property, RUNS);
});

test('a changed byte never changes a file, and an archive that is cut short is damaged', () => {
  const property = fc.property(files, writer, fc.nat(), fc.nat(255), (all, write, at, byte) => {
    const zip = write(all);
    expect(unzipWithin(zip.subarray(0, at % (zip.length - 22)), isXml, 1e6)).toBe('damaged');
    zip[at % zip.length] = byte;
    const found = unzipWithin(zip, isXml, 1e6);
    for (const file of found instanceof Map ? found.values() : []) {
      expect(Object.values(all).some((one) => one.equals(file))).toBe(true);
    }
  });
  fc.assert(property, RUNS);
});

test('a great many empty files are too large as well', () => {
  const many = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`${at}.xml`, new Uint8Array()]));
  expect(unzipWithin(zipSync(many, { level: 0 }), isXml, 100_000)).toBe('too large');
});
