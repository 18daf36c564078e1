import { expect, test } from 'vitest';
import { afterReplacing, afterSwapping } from '@/lib/ui/workbench/lab/replacement.ts';

const [mine, edited, starter, submitted] = ['mine', 'edited', 'starter', 'submitted'].map((text) => ({ 'a.js': text }));
const reset = afterReplacing(undefined, mine, { action: 'reset', placed: starter });
const restore = (last, current) => afterReplacing(last, current, { action: 'restore', placed: submitted });

test('Undo brings back the draft after a reset and then a restore', () => {
  expect(restore(reset, starter)).toMatchObject({ action: 'restore', other: mine });
  expect(restore(afterSwapping(reset, starter), mine)).toMatchObject({ other: mine, undone: false });
});

test('edits made since the last replacement are what Undo or Redo brings back', () => {
  expect(restore(reset, edited).other).toEqual(edited);
  expect(afterSwapping(reset, edited)).toMatchObject({ other: edited, undone: true });
});
