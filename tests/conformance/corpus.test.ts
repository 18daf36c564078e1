import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SCENARIOS = 'tests/conformance/scenarios';

const recordingCount = readdirSync(SCENARIOS)
  .filter((file) => file.endsWith('.json'))
  .flatMap((file) => Object.keys(JSON.parse(readFileSync(`${SCENARIOS}/${file}`, 'utf8')))).length;

test('warren broker does what one node of RabbitMQ 4.2 was recorded doing', { timeout: 300_000 }, async () => {
  const output = await new Promise<string>((resolve) => {
    const args = ['tests/conformance/run.mjs', '--retry'];
    execFile(process.execPath, args, { timeout: 280_000 }, (_error, stdout, stderr) => resolve(stderr + stdout));
  });
  expect(output.trimEnd().split('\n').at(-1), output).toBe(`${recordingCount} passed, 0 failed`);
});
