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
