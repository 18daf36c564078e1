import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DevBoard } from '../../lib/authoring/dev/state.ts';
import { Watcher } from '../../lib/authoring/dev/watcher.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { LAB, LESSON, pool, replaceIn, scaffolded } from './support.ts';

test('each save is announced and checked, and what is mended is forgotten', async () => {
  const [dir, board] = [scaffolded(), new DevBoard()];
  const watcher = new Watcher(dir, { pool, cacheDir: tempFolder(), seeds: [1] }, board, () => {});
  onTestFinished(() => watcher.stop());
  const settlesAt = (state) =>
    expect.poll(() => board.state, { timeout: 60_000 }).toMatchObject({ isChecking: false, ...state });
  await settlesAt({ remarks: [], broken: [] });
  const { savedAt, serial } = board.state;

  const next = board.after(serial, 60_000);
  replaceIn(dir, LESSON, '</Callout>', '</Callou>');
  expect(await next).toMatchObject({ broken: ['/courses/my-course/first-lesson'] });
  expect(board.state.savedAt).toBeGreaterThan(savedAt);
  replaceIn(dir, `${LAB}/solution/send.js`, "'orders'", "'odrers'");
  await settlesAt({ remarks: [{ file: `${LAB}/solution/send.js` }, { file: LESSON }] });

  replaceIn(dir, LESSON, '</Callou>', '</Callout>');
  await settlesAt({ remarks: [{ file: `${LAB}/solution/send.js` }], broken: [] });
  rmSync(join(dir, LAB), { recursive: true });
  await settlesAt({ remarks: [{ file: LESSON }] });
  replaceIn(dir, 'course.yaml', 'modules:', 'modules: [');
  await settlesAt({ remarks: [{ file: 'course.yaml' }], broken: ['/courses'] });
});
