import { expect, test } from 'vitest';
import { DEFAULT_SETUP, loadTopics } from './lib/corpus.mjs';
import { differences } from './lib/observations.mjs';
import { playOnVirtualTime } from './virtual-time.ts';

test.each([
  ['scenarios', '4.2'],
  ['scenarios', '4.3'],
  ['cluster', '4.2'],
])('the engine does what RabbitMQ was recorded doing, in %s on %s', { timeout: 120_000 }, async (folder, release) => {
  const topics = await loadTopics(`tests/conformance/${folder}`, release);
  const scenarios = topics
    .flatMap((topic) => topic.scenarios)
    .filter(({ expected }) => release === DEFAULT_SETUP.release || expected !== undefined);
  await playOnVirtualTime(scenarios, release);
  const failures = scenarios.flatMap(({ id, error, expected, observed }) =>
    (error ? [error] : differences(expected, observed)).map((line) => `${id}: ${line}`),
  );
  expect(failures).toEqual([]);
  expect(scenarios).toHaveLength(topics.reduce((sum, { recordingCount }) => sum + recordingCount, 0));
});
