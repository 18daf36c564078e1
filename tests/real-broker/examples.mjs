// A lesson's runnable examples and predictions must print on RabbitMQ what they print on the engine.
import assert from 'node:assert/strict';
import { jobOf, printedBy } from '../../lib/grader/example.ts';
import { playStory } from '../../lib/grader/story/play.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';
import { FIRST_PORT } from '../../lib/sandbox/program.ts';
import { waitFor } from '../conformance/lib/processes.mjs';
import { LONGEST_WAIT_MS, Stage } from './stage.mjs';

export async function compareExample(broker, example) {
  const { steps, ...job } = jobOf(example);
  const { log } = await playStory(steps, { ...job, runtime: await loadRuntime() });
  const expected = printedBy(log);

  // Examples spell out their address, which is all that is changed.
  const readdress = (code) =>
    code.replace(/amqp:\/\/localhost(?::(\d+))?/g, (_, port = FIRST_PORT) => broker.urlOf(port - FIRST_PORT + 1));
  const files = Object.fromEntries(Object.entries(example.files).map(([name, code]) => [name, readdress(code)]));
  const stage = new Stage(broker, example.nodes, files);
  const printed = () =>
    Object.values(stage.programs)
      .flat()
      .map(({ stdout }) => stdout)
      .join('')
      .trimEnd();
  // An example's last step waits for it to finish. The assertion says more than a timeout would.
  const end = () => waitFor(() => printed() === expected, 'the output', LONGEST_WAIT_MS).catch(() => {});
  await stage.play([...steps.slice(0, -1), { kind: 'checkpoint', name: 'end' }], { end });
  assert.equal(printed(), expected);
}
