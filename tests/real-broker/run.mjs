// Starts throwaway RabbitMQ nodes, plays the shipped course on them as `warren check --broker` does, and runs its tabs.
// npm run test:real-broker -- [LESSON_OR_LAB_FOLDER...] [--port 5701] [--only labs|examples|tabs]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { playsIn } from '../../lib/authoring/real-broker/plays.ts';
import { Referee } from '../../lib/authoring/real-broker/referee.ts';
import { describeRuling, describeRulings } from '../../lib/authoring/real-broker/rulings.ts';
import { scopeOf } from '../../lib/authoring/scope.ts';
import { statOf } from '../../lib/content/files.ts';
import { userPath } from '../../lib/hosts/node/settings.ts';
import { exitOnSignals } from '../conformance/lib/processes.mjs';
import { checkTabs } from './tabs.mjs';
import { VERSIONS, withThrowaway } from './throwaway.mjs';

const COURSE = fileURLToPath(new URL('../../content/rabbitmq', import.meta.url));
/** Stories without faults mostly wait, so several are played at once, each in a virtual host of its own. */
const LANES = 3;
const FAULTS = ['restart', 'crash', 'stop-node', 'kill-node'];

const { values, positionals } = parseArgs({
  options: { port: { type: 'string', default: '5701' }, only: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const port = Number(values.port);
const wants = (part) => values.only?.includes(part) ?? true;
const folders = positionals.map((name) => (statOf(userPath(name)) ? userPath(name) : join(COURSE, name)));
const scopes = (folders.length > 0 ? folders : [COURSE]).map(scopeOf);

exitOnSignals();
const cacheDir = mkdtempSync(join(tmpdir(), 'warren-labs-'));
process.on('exit', () => rmSync(cacheDir, { recursive: true, force: true }));

const byBroker = new Map([['4.2 1', []]]);
for (const play of (await Promise.all(scopes.map((scope) => playsIn(scope, cacheDir)))).flat()) {
  const key = `${play.script.release} ${play.script.nodes}`;
  if (wants(`${play.kind}s`)) byBroker.set(key, [...(byBroker.get(key) ?? []), play]);
}

const rulings = [];
async function playAll(referee, plays) {
  for (let play = plays.shift(); play; play = plays.shift()) {
    const ruling = await referee.rule(play);
    console.log(describeRuling(ruling));
    rulings.push(ruling);
  }
}

let failedTabs = 0;
for (const [key, plays] of byBroker) {
  const [release, nodes] = key.split(' ');
  const lessons = key === '4.2 1' && wants('tabs') ? scopes.flatMap((scope) => scope.lessons) : [];
  if (plays.length + lessons.length === 0) continue;
  if (!Object.hasOwn(VERSIONS, release)) {
    const message = `Not played: there is no throwaway node for RabbitMQ ${release}.`;
    await playAll({ rule: (play) => ({ play, result: 'unplayed', message }) }, plays);
    continue;
  }
  await withThrowaway({ port, release, nodes: Number(nodes) }, async (broker) => {
    const faulty = plays.filter(({ script }) => script.steps.some(({ kind }) => FAULTS.includes(kind)));
    const calm = plays.filter((play) => !faulty.includes(play));
    const referees = [];
    while (referees.length < Math.max(1, Math.min(LANES, Math.ceil(calm.length / 5)))) {
      referees.push(await Referee.at(await broker.addTarget(`warren-${referees.length + 1}`)));
    }
    const runTabs = async () => {
      for (const { file } of lessons) failedTabs += await checkTabs(broker, file);
    };
    await Promise.all([runTabs(), ...referees.map((referee) => playAll(referee, calm))]);
    await playAll(referees[0], faulty);
  });
}
console.log(describeRulings(rulings, 'real RabbitMQ'));
if (wants('tabs')) console.log(failedTabs === 0 ? 'The tabs agree.' : `${failedTabs} tabs failed.`);
process.exitCode = failedTabs > 0 || rulings.some(({ result }) => result === 'different') ? 1 : 0;
