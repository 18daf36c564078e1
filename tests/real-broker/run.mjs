// Plays the shipped labs, examples and code tabs against real RabbitMQ: npm run test:real-broker -- [--port 5701] [--only TEXT]
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { readCourse } from '../../lib/content/course.ts';
import { compileLesson } from '../../lib/content/mdx/compile.ts';
import { dataFor } from '../../lib/grader/grade-lab.ts';
import { readSourceFolder } from '../../lib/hosts/node/source-folder.ts';
import { exitOnSignals } from '../conformance/lib/processes.mjs';
import { managedBroker } from '../conformance/lib/real-broker.mjs';
import { compareExample } from './examples.mjs';
import { LABS } from './labs.mjs';
import { Stage } from './stage.mjs';
import { compareTabs } from './tabs.mjs';

const COURSE = fileURLToPath(new URL('../../content/rabbitmq', import.meta.url));
const SEED = 1;

const { values } = parseArgs({
  options: { port: { type: 'string', default: '5701' }, only: { type: 'string', default: '' } },
});

async function withBroker(nodes, use) {
  const broker = managedBroker({ port: Number(values.port), release: '4.2', nodes });
  try {
    await broker.start();
    await use(broker);
  } finally {
    await broker.stop();
  }
}

async function playLab(folder, part, expectations) {
  const { default: lab } = await import(pathToFileURL(join(COURSE, folder, 'lab.ts')).href);
  const answer = await readSourceFolder(join(COURSE, folder, part));
  const { nodes = 1 } = lab;
  const data = dataFor(lab, SEED);
  await withBroker(nodes, async (broker) => {
    const stage = new Stage(broker, nodes, answer);
    await expectations(stage, lab.story(data), data);
    for (const { stderr } of Object.values(stage.programs).flat()) assert.equal(stderr, '');
  });
}

const labs = Object.entries(LABS).flatMap(([folder, parts]) =>
  Object.entries(parts).map(([part, expectations]) => [`${folder}/${part}`, () => playLab(folder, part, expectations)]),
);
const { lessons } = readCourse(COURSE);
const tabs = lessons.map(({ id, file }) => [`${id}/tabs`, () => withBroker(1, (broker) => compareTabs(broker, file))]);
const examples = [];
for (const { id, file } of lessons) {
  for (const { line, example } of (await compileLesson(file)).value.programs) {
    examples.push([
      `${id}/example:${line}`,
      () => withBroker(example.nodes, (broker) => compareExample(broker, example)),
    ]);
  }
}
const cases = [...labs, ...examples, ...tabs].filter(([name]) => name.includes(values.only));

exitOnSignals();
let failed = 0;
for (const [name, play] of cases) {
  try {
    await play();
    console.log(`ok      ${name}`);
  } catch (error) {
    failed += 1;
    console.log(`FAILED  ${name}\n${error.stack}`);
  }
}
console.log(`${cases.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || cases.length === 0 ? 1 : 0;
