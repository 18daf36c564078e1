import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodyText } from '@/lib/ui/workbench/details/body-text.ts';

test('shows text as it is', () => {
  expect(bodyText(Buffer.from('{"id":9007199254740993}\n'))).toEqual({
    text: '{"id":9007199254740993}\n',
    binary: false,
  });
});

test('cuts long text between characters', () => {
  expect(bodyText(Buffer.from('aé'), 2)).toEqual({ text: 'a…', binary: false });
});

test('shows anything else as hexadecimal', () => {
  expect(bodyText(Uint8Array.of(0x1f, 0x8b, 8))).toEqual({ text: '1f 8b 08', binary: true });
  expect(bodyText(Uint8Array.of(0, 1))).toEqual({ text: '00 01', binary: true });
});

test('shows the start of any body, as its text or as its bytes', () => {
  const nearlyText = fc
    .tuple(fc.string({ unit: 'grapheme' }), fc.uint8Array({ maxLength: 2 }), fc.string({ unit: 'grapheme' }))
    .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));
  const property = fc.property(nearlyText, fc.integer({ min: 1, max: 60 }), (body, most) => {
    const { text, binary } = bodyText(body, most);
    const whole = body.length > most ? text.slice(0, -1) : text;
    const shown = binary ? Buffer.from(whole.replaceAll(' ', ''), 'hex') : Buffer.from(whole);
    expect(shown).toEqual(body.subarray(0, shown.length));
    expect(shown.length).toBeGreaterThanOrEqual(body.length > most ? most - 3 : body.length);
  });
  fc.assert(property, { seed: 1, examples: [[Buffer.from('\uFEFF{}'), 60]] });
});
