import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFile, WrongEncoding } from '@/lib/hosts/text/decode.ts';
import { encodingChoices } from '@/lib/hosts/text/encoding-choices.ts';
import { PNG } from '../studio/png.ts';
import { workbook } from '../support/workbook.ts';

const SAVED_AS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16le': (text) => Buffer.from(text, 'utf16le'),
  'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test('Unicode text comes back whole, by its mark or once its encoding is named', () => {
  const line = fc
    .string({ unit: fc.constantFrom(...'a1 ,\té’Ł王😀'), maxLength: 8 })
    .map((some) => `id,name ${some}\r\n`);
  const text = fc.array(line, { minLength: 1 }).map((lines) => lines.join(''));
  const property = fc.property(text, fc.constantFrom(...Object.keys(SAVED_AS)), fc.boolean(), (text, encoding, bom) => {
    expect(decodeFile(SAVED_AS[encoding](bom ? `\uFEFF${text}` : text), bom ? {} : { encoding })).toEqual({
      text,
      encoding,
      bom,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

const bytesOf = (text) => Buffer.from(text, 'latin1');

test('a mark or UTF-8 decides, whatever is named', () => {
  for (const bytes of [Buffer.from('é'), SAVED_AS['utf-16be']('\uFEFFé')]) {
    expect([decodeFile(bytes, { encoding: 'windows-1250' }).text, encodingChoices(bytes)]).toEqual(['é', []]);
  }
  expect(() => decodeFile(bytesOf('\xef\xbb\xbfa\ncaf\xe9'), { encoding: 'latin1' })).toThrow(
    'Line 2 of the file is not UTF-8',
  );
});

test.each([
  ['windows-1250', 'Pawe\xb3 W\xf3jcik', 'Paweł Wójcik'],
  ['windows-1252', '\x8aimon O\x92N\xe9ill', 'Šimon O’Néill'],
  ['macintosh', 'Ren\x8ee M\x9fller Garc\x92a', 'Renée Müller García'],
  ['windows-1251', '\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2', 'Иван Петров'],
  ['windows-1254', 'Ay\xfee Y\xfdlmaz', 'Ayşe Yılmaz'],
  ['shift_jis', '\x8e\x52\x93\x63 \x91\xbe\x98\x59', '山田 太郎'],
])('%s is never guessed, and is among the first choices with the file’s own name', (encoding, saved, name) => {
  const bytes = bytesOf(`Name,Login\r\nAda,ada\r\n${saved},x\r\n`);
  expect(() => decodeFile(bytes)).toThrow('Line 3 of the file is not UTF-8');
  expect(encodingChoices(bytes).slice(0, 4)).toContainEqual(expect.objectContaining({ encoding, sample: name }));
  expect(decodeFile(bytes, { encoding }).text).toContain(name);
});

test.each(['utf-16le', 'utf-16be'])('%s with no mark is offered', (encoding) => {
  expect(encodingChoices(SAVED_AS[encoding]('Name\nAda King'))).toMatchObject([{ encoding, sample: 'Name, Ada King' }]);
});

test('what is no text, or is damaged, has no choices', () => {
  for (const bytes of [PNG, workbook({ A: [['Name']] }), bytesOf('Name\nAda\0 King\n')]) {
    expect(encodingChoices(bytes)).toEqual([]);
  }
});

test('any bytes are read whole or refused, and every choice that is offered can be used', () => {
  const bytes = fc.array(fc.oneof(fc.constantFrom(0, 10, 32, 0xd8, 0xfe, 0xff), fc.integer({ min: 32, max: 255 })));
  const property = fc.property(bytes.map(Buffer.from), (file) => {
    for (const { encoding } of encodingChoices(file)) expect(decodeFile(file, { encoding }).encoding).toBe(encoding);
    try {
      expect(decodeFile(file).text).not.toMatch(/[\0\p{Cs}]/u);
    } catch (error) {
      expect(error).toBeInstanceOf(WrongEncoding);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
