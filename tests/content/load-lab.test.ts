import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { importLab, loadLab } from '@/lib/content/labs/load-lab.ts';
import { locateFault } from '../../lib/content/labs/locate-fault.ts';
import { dataFor } from '../../lib/grader/grade-lab.ts';
import { SHORT_LIVED } from '../../lib/hosts/node/import-lab.ts';
import { textOf } from '../lab-format/support.ts';
import { SMALL_LAB } from '../support/labs.ts';
import { tempFolder } from '../support/temp-folder.ts';

test('those who ask for a lab together share one reading', async () => {
  const [dir, cacheDir] = [tempFolder(SMALL_LAB), tempFolder()];
  const labs = await Promise.all([1, 2, 3].map(() => loadLab(dir, cacheDir)));
  expect(new Set(labs).size).toBe(1);
});

test('a save while the lab is being read is not missed', async () => {
  const dir = tempFolder({ ...SMALL_LAB, 'lab.ts': `${SMALL_LAB['lab.ts']}\nawait globalThis.whenImported();` });
  const cacheDir = tempFolder();
  vi.stubGlobal('whenImported', async () => {
    // A file's time comes from a coarser clock.
    await new Promise((resolve) => setTimeout(resolve, 30));
    writeFileSync(join(dir, 'lab.ts'), SMALL_LAB['lab.ts'].replace("'Small'", "'Saved again'"));
  });
  expect((await loadLab(dir, cacheDir)).outline.title).toBe('Small');
  expect((await loadLab(dir, cacheDir)).outline.title).toBe('Saved again');
});

const { 'lab.ts': CODE, ...ANSWERS } = SMALL_LAB;

test('a lab.yaml that appears or changes beside lab.ts gives the lab its words', async () => {
  const [dir, cache] = [tempFolder(SMALL_LAB), tempFolder()];
  const titles = [(await loadLab(dir, cache)).outline.title];
  for (const title of ['First', 'The second']) {
    writeFileSync(join(dir, 'lab.yaml'), `title: ${title}`);
    titles.push((await loadLab(dir, cache)).outline.title);
  }
  expect(titles).toEqual(['Small', 'First', 'The second']);
});

test('a lab.yaml beside lab.ts holds only words', async () => {
  const dir = tempFolder({ 'lab.ts': CODE, 'lab.yaml': 'title: Small\nstory: []', ...ANSWERS });
  await expect(loadLab(dir, tempFolder())).rejects.toThrow('lab.yaml:2: `story` is not known here.');
});

const WORDLESS = {
  'lab.ts': CODE.replace('goal,', 'goal, labelOf,')
    .replace("'Kept', ", '')
    .replace(
      'restartBroker()]',
      "restartBroker({ label: labelOf('restart') }), ...(orders.length > 99 ? [run('send', { label: labelOf('rare') })] : [])]",
    ),
  'hidden.ts': `import { crashBroker, defineHidden, goal, labelOf } from 'warren/lab';
import lab from './lab.ts';
export default defineHidden(lab, {
  story: (data) => [...lab.story(data), crashBroker({ label: labelOf('crash') })],
  goals: [goal('safe', ({ queue }) => queue('orders').exists())],
});`,
  ...ANSWERS,
};
const WORDS = `steps:
  restart: Monday
  rare: Seldom
goals:
  kept: All are kept
hidden:
  steps:
    crash: Secret step
  goals:
    safe: Secret goal
`;

test('lab.yaml gives steps their labels and goals their titles, and no browser gets the hidden ones', async () => {
  const loaded = await loadLab(tempFolder({ ...WORDLESS, 'lab.yaml': WORDS }), tempFolder());
  expect(loaded.outline.steps.map(({ label }) => label)).toEqual(['Run `send`', 'Monday']);
  expect(loaded.outline.goals).toEqual([{ id: 'kept', title: 'All are kept' }]);
  const { lab, hidden } = await importLab(loaded);
  expect(hidden[0].story(dataFor(lab, 1)).map(({ label }) => label)).toEqual(['Run `send`', 'Monday', 'Secret step']);
  expect(hidden[0].goals[0]().title).toBe('Secret goal');
  expect(readFileSync(loaded.publicModule.path, 'utf8')).not.toContain('Secret');
});

test.each([
  ['  rare: Seldom\n', '', 'lab.ts:8: Add the label "rare" to `steps` in lab.yaml.'],
  ['  rare:', '  spare: Unused\n  rare:', 'lab.yaml:3: This label is not used'],
  ['  rare:', '  crash: Secret step\n  rare:', 'lab.yaml:3: This label is not used'],
  ['crash:', 'crush:', 'hidden.ts:4: Add the label "crash" to `hidden.steps` in lab.yaml.'],
  ['kept:', 'held:', 'The goal "kept" of lab.ts has no title. Add it to `goals` in lab.yaml.'],
  ['  kept:', '  safe: Secret goal\n  kept:', 'lab.yaml:5: This title is not used: lab.ts has no goal called "safe".'],
  ['safe:', 'sound:', 'The goal "safe" of hidden.ts has no title. Add it to `hidden.goals` in lab.yaml.'],
])('a missing or unused entry is named: %j becomes %j', async (from, to, message) => {
  const dir = tempFolder({ ...WORDLESS, 'lab.yaml': WORDS.replace(from, to) });
  await expect(loadLab(dir, tempFolder())).rejects.toThrow(message);
});

test('a mistake in lab.yaml that only one play meets is placed at its line', async () => {
  const text = textOf({
    data: [
      { name: 'n', is: 'range', when: '{}', min: 0, max: 9 },
      { name: 'share', is: 'value', value: '$(1 / ($n - 5))' },
    ],
  });
  const dir = tempFolder({ ...ANSWERS, 'lab.yaml': text });
  const loaded = await loadLab(dir, tempFolder());
  const error = await importLab(loaded)
    .then(({ lab }) => dataFor(lab, 1, [{ kind: 'value', name: '{}', value: 5 }]))
    .catch((thrown) => thrown);
  const { line } = await locateFault(dir, loaded.serverModulePath, error);
  expect([error.message, text.split('\n')[line - 1].trim()]).toEqual([
    'This divides by zero, or is too large.',
    'value: $(1 / ($n - 5))',
  ]);
});

test('a short-lived bundle gives the same lab, and is not kept as a module', async () => {
  const loaded = await loadLab(
    tempFolder({ ...WORDLESS, 'lab.yaml': WORDS }),
    join(tempFolder(), `draft${SHORT_LIVED}`),
  );
  const [first, second] = [await importLab(loaded), await importLab(loaded)];
  expect([first.lab.title, first.hidden[0].goals[0]().title]).toEqual(['Small', 'Secret goal']);
  expect(second.lab).not.toBe(first.lab);
});
