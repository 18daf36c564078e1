import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFile, textIn } from '@/lib/hosts/node/text-file.ts';

const SAVED_AS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16le': (text) => Buffer.from(text, 'utf16le'),
  'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test('Unicode text comes back whole, with or without its mark', () => {
  const line = fc
    .string({ unit: fc.constantFrom(...'a1 ,\té’Ł王😀'), maxLength: 8 })
    .map((some) => `id,name ${some}\r\n`);
  const text = fc.array(line, { minLength: 1 }).map((lines) => lines.join(''));
  const property = fc.property(text, fc.constantFrom(...Object.keys(SAVED_AS)), fc.boolean(), (text, encoding, bom) => {
    expect(decodeFile(SAVED_AS[encoding](bom ? `\uFEFF${text}` : text))).toEqual({ text, encoding, bom });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['utf-16le', 'utf-16be'])('%s with no mark and few Latin letters is still recognised', (encoding) => {
  const text = `::${'消息在队列中等待消费者'.repeat(20)}{T}`;
  expect(decodeFile(SAVED_AS[encoding](text))).toEqual({ text, encoding, bom: false });
});

test('anything else is Windows-1252, even after a mark', () => {
  const read = (bytes) => decodeFile(Buffer.from(bytes, 'latin1'));
  expect(read('\x8aimon O\x92N\xe9ill')).toEqual({ text: 'Šimon O’Néill', encoding: 'windows-1252', bom: false });
  expect(read('\xef\xbb\xbfcaf\xe9')).toEqual({ text: 'café', encoding: 'windows-1252', bom: true });
});

test('any bytes give whole characters, and one kind of line end', () => {
  const bytes = fc.array(fc.oneof(fc.constantFrom(0, 10, 13, 0xd8, 0xfe, 0xff), fc.nat(255)));
  const property = fc.property(bytes, (list) => !/\r|\p{Cs}/u.test(textIn(Uint8Array.from(list))));
  fc.assert(property, { seed: 1, numRuns: 500 });
});
