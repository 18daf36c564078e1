import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactDuration } from '../../lib/grader/duration.ts';
import { gradeLab } from '../../lib/grader/grade-lab.ts';
import { arrange, declareQueue, publish } from '../../lib/grader/lab-api.ts';
import { itemKey } from '../../lib/grader/peers/items.ts';
import { readSavedRun, writeSavedRun } from '../../lib/grader/saved-run.ts';
import { parseStory } from '../../lib/grader/story/plain-stories.ts';
import { shellCommands } from '../../lib/grader/story/shell-commands.ts';
import { mutated } from '../support/mutations.ts';

const RUNS = { seed: 1, numRuns: 300 };

test('a script is cut into the commands that it was written from', () => {
  const word = fc.constantFrom('a', 'a#b', "'x\n# \"y'", '"\\"\n\'"', "\\'", '\\\\');
  const command = fc.array(word, { minLength: 1 }).map((words) => words.join(' '));
  const gap = fc.constantFrom('\n', '\r\n', "\n\n  # it's \\\n");
  const check = (written) => {
    let script = '';
    const expected = written.map(([text, after]) => {
      const line = script.split('\n').length;
      script += text + after;
      return { line, text };
    });
    expect(shellCommands(script)).toEqual(expected);
  };
  fc.assert(fc.property(fc.array(fc.tuple(command, gap)), check), RUNS);
});

test('a damaged script gives commands that start on its lines, in order', () => {
  const scripts = mutated('# a\nset_policy p \'{\n"a": 1}\' \\\r\n  --priority 1\nlist_queues', [...'\'"\\#\n\r']);
  const check = (script) =>
    shellCommands(script).every(
      ({ line, text }, at, all) => text !== '' && line > (all[at - 1]?.line ?? 0) && line <= script.split('\n').length,
    );
  fc.assert(fc.property(scripts, check), RUNS);
});

test('a damaged story is refused by its step, or names only what exists', () => {
  const stories = mutated('start a.js x; advance 500\nkill-node 2; stop a.js; restart', [...' ;\n049-', 'run']);
  const check = (story) => {
    try {
      return parseStory(story, ['a.js'], 3).every(
        ({ node = 1, durationMs = 1, name = 'a' }) => node >= 1 && node <= 3 && durationMs >= 1 && name === 'a',
      );
    } catch (error) {
      return /^In the step "|" is not a step\./.test(error.message);
    }
  };
  fc.assert(fc.property(stories, check), RUNS);
});

test('an exact duration loses nothing', () => {
  const MS = { ms: 1, second: 1000, minute: 60_000, hour: 3_600_000, day: 86_400_000 };
  const check = (count, unit) => {
    const [shown, name] = exactDuration(count * unit).split(' ');
    return Number(shown) * (MS[name] ?? MS[name.slice(0, -1)]) === count * unit;
  };
  fc.assert(fc.property(fc.nat(2000), fc.constantFrom(...Object.values(MS)), check), RUNS);
});

test('bodies are the same whatever their spacing and order of keys, and different bytes are not', () => {
  const respelt = (value) => {
    const reversed = Object.fromEntries(Object.entries(value).reverse());
    return itemKey(JSON.stringify(reversed, null, 1)) === itemKey(value);
  };
  fc.assert(fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), respelt), RUNS);
  const bytes = fc.uint8Array({ min: 0x80, maxLength: 2 });
  const differ = (a, b) => (itemKey(a) === itemKey(b)) === (a.join() === b.join());
  fc.assert(fc.property(bytes, bytes, differ), RUNS);
});

async function reportWith(headers) {
  const actions = [declareQueue('q'), publish([Uint8Array.of(0xff, 0)], { key: 'q', properties: { headers } })];
  const lab = { story: () => [arrange('Send', actions)], goals: [] };
  return gradeLab({ lab }, { runtime: {}, files: {}, seed: 1 });
}

test.each([{ a: Uint8Array.of(1) }, { $bytes: 'not base64!' }, { $bytes: 'YQ==', b: 1 }, { $bytes: 'YQ' }])(
  'a saved run with the headers %j opens as it was',
  async (headers) => {
    const report = await reportWith(headers);
    expect(report.log.events.filter(({ type }) => type === 'enqueued')).toHaveLength(1);
    expect(readSavedRun('lab', writeSavedRun('lab', report))).toEqual(report);
  },
);

test('a damaged saved run is refused, or still says the same', async () => {
  const saved = writeSavedRun('lab', await reportWith({}));
  expect(saved).toContain('$bytes');
  const check = (text) => {
    try {
      return writeSavedRun('lab', readSavedRun('lab', text)) === saved;
    } catch (error) {
      return /^That (file is not a run|is a run of another lab|run is damaged)/.test(error.message);
    }
  };
  fc.assert(fc.property(mutated(saved, ['null', '"$bytes"', ...' 1",{]']), check), RUNS);
});
