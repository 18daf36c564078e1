import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainBrokerError } from '@/lib/grader/explain/errors.ts';

const SCENARIOS = 'tests/conformance/scenarios';

/** Every reply text that was recorded from a real RabbitMQ. */
function recordedErrors() {
  const texts = readdirSync(SCENARIOS)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => readFileSync(`${SCENARIOS}/${file}`, 'utf8').match(/"[A-Z_]{6,} - (?:[^"\\]|\\.)*"/g) ?? []);
  return [...new Set(texts)].map((text) => JSON.parse(text));
}

test('explains every recorded error about declaring, finding or acknowledging', () => {
  const everyday = recordedErrors().filter((text) =>
    /inequivalent|invalid (arg|prop|exp)|no (queue|exchange) '|delivery tag|exclusive/.test(text),
  );
  expect(everyday.length).toBeGreaterThan(50);
  expect(everyday.filter((text) => !explainBrokerError(text)?.topic)).toEqual([]);
});

test('names the queue and the setting that differs', () => {
  const text =
    "PRECONDITION_FAILED - inequivalent arg 'durable' for queue '$1 jobs' in vhost '/': received 'false' but current is 'true'";
  expect(explainBrokerError(text)).toEqual({
    text: expect.stringContaining('The queue `$1 jobs` already exists with a different `durable`.'),
    topic: 'declaring',
  });
});

test('offers no guess about an error that it does not know', () => {
  expect(explainBrokerError('INTERNAL_ERROR - something new')).toBeUndefined();
});
