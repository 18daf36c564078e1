import { expect, test } from 'vitest';
import { GUEST, LocalStore } from '@/lib/ui/saving/local-store.ts';
import { afterEditing, afterSending, merge, startingFrom } from '@/lib/ui/saving/merge.ts';
import { draftSource } from '@/lib/ui/saving/sources.ts';
import { SyncedValue } from '@/lib/ui/saving/synced-value.ts';
import { withBrowser } from './browser.ts';

withBrowser();

const STARTER = { a: '', b: '', c: '' };

async function openTab() {
  const synced = new SyncedValue(draftSource(new LocalStore(GUEST), 'course/lab/javascript'), { value: STARTER });
  synced.start()();
  await synced.sync();
  async function after(act) {
    act(synced.current());
    await synced.flush();
    return synced.current();
  }
  return { after, type: (files) => after(({ set, value }) => set({ ...value, ...files })) };
}

test('edits to different files merge, and only a file that both changed is a matter of choice', async () => {
  const [left, right] = [await openTab(), await openTab()];
  await left.type({ a: 'left' });
  expect(await right.type({ b: 'right' })).toMatchObject({ saveState: 'saved', value: { a: 'left', b: 'right' } });

  const [mine, theirs] = ['left too', 'right'].map((b) => ({ a: 'left', b, c: 'left' }));
  expect(await left.type({ b: 'left too', c: 'left' })).toMatchObject({ saveState: 'conflict', theirs });
  expect(await left.after(({ takeTheirs }) => takeTheirs())).toMatchObject({ value: theirs, spare: { value: mine } });

  const reloaded = await openTab();
  expect(await reloaded.after(({ bringBack }) => bringBack())).toMatchObject({
    saveState: 'saved',
    value: mine,
    spare: { value: theirs },
  });
  expect((await reloaded.after(({ discardSpare }) => discardSpare())).spare).toBeUndefined();
});

test('undoing an edit is an edit, on either side, even if the reply to the first was lost', () => {
  const edited = { ...STARTER, a: 'sent' };
  const sent = afterSending(afterEditing(startingFrom(STARTER), STARTER, edited), edited);
  const undoneHere = merge(afterEditing(sent, edited, STARTER), STARTER, { ...edited, b: 'theirs' });
  expect([undoneHere.mine, undoneHere.theirs]).toEqual(Array(2).fill({ ...STARTER, b: 'theirs' }));
  expect(merge(sent, edited, STARTER)).toEqual({ mine: edited, theirs: STARTER });
});
