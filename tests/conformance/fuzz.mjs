#!/usr/bin/env node
// Plays seeded random sequences on real RabbitMQ and on another broker, and shrinks what differs.
// README.md in this folder is the manual.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { openFence } from './fuzz/fence.mjs';
import { generate } from './fuzz/generate.mjs';
import { firstDifference, judge } from './fuzz/judge.mjs';
import { play } from './fuzz/play.mjs';
import { saveScenario } from './fuzz/save.mjs';
import { shrink } from './fuzz/shrink.mjs';
import { concurrently } from './lib/concurrently.mjs';
import { differences } from './lib/observations.mjs';
import { exitOnSignals } from './lib/processes.mjs';
import { existingBroker } from './lib/real-broker.mjs';
import { spawnedBroker } from './lib/spawned-broker.mjs';

const USAGE = `usage: fuzz.mjs --real amqp://127.0.0.1:PORT (--spawn 'CMD {port}' [--port N] | --url amqp://127.0.0.1:PORT)
                [--seed FIRST] [--count 200] [--length 50] [--jobs 12] [--shrink 5] [--save] [--verbose]`;
const KINDS_AT_ONCE = 4;
const VERDICTS = {
  same: 'the same',
  realVaried: 'where RabbitMQ varied, and also did what the subject did',
  subjectVaried: 'the same only when the subject was given more time',
  undecided: 'undecided: RabbitMQ varied, and never did what the subject did',
  different: 'different',
};

function readOptions() {
  const numbers = { seed: randomInt(1e9), count: 200, length: 50, jobs: 12, shrink: 5, port: undefined };
  const texts = ['real', 'spawn', 'url', ...Object.keys(numbers)].map((name) => [name, { type: 'string' }]);
  const flag = { type: 'boolean' };
  const { values } = parseArgs({ options: { ...Object.fromEntries(texts), save: flag, verbose: flag } });
  if (!values.real || !values.url === !values.spawn) throw new Error(USAGE);
  for (const name of Object.keys(numbers).filter((name) => name in values)) {
    const least = name === 'seed' || name === 'shrink' ? 0 : 1;
    numbers[name] = /^\d+$/.test(values[name]) ? Number(values[name]) : -1;
    if (numbers[name] < least) throw new Error(`--${name} needs a whole number from ${least}`);
  }
  return { ...values, ...numbers };
}

function describe({ seed, verdict, operations, step, expected, actual }) {
  const where = operations[step] ? `step ${step + 1}, ${operations[step][1]}` : 'what was left';
  return `seed ${seed}: ${verdict} at ${where}\n${differences(expected, actual).join('\n').replace(/^/gm, '    ')}`;
}

/** Differences with one signature probably have one cause. */
function signature({ operations, step, expected, actual }) {
  const [path] = differences(expected, actual)[0].split('\n');
  return `${operations[step]?.[1] ?? 'left'} ${path.replace(/\b[ab]\d\b|\d/g, '')}`;
}

async function shrinkFinding(finding, brokers) {
  // The second real play keeps the search from drifting towards a mere race.
  async function stillFails(operations) {
    const [real, subject] = await Promise.all([play(operations, brokers.real), play(operations, brokers.subject)]);
    const step = firstDifference(real, subject);
    return Number.isFinite(step) && firstDifference(real, await play(operations, brokers.real)) > step;
  }
  const operations = await shrink(finding.operations.slice(0, finding.step + 1), stillFails);
  const shrunk = { seed: finding.seed, operations, ...(await judge(operations, brokers)) };
  return shrunk.verdict === 'different' ? shrunk : finding;
}

async function inDetail(finding, brokers, { save }) {
  const shrunk = await shrinkFinding(finding, brokers);
  const lines = [...shrunk.operations.map((operation) => JSON.stringify(operation)), describe(shrunk)];
  if (!save) return lines;
  const file = await saveScenario(shrunk.seed, shrunk.operations, brokers.real.url);
  return [...lines, file ? `saved ${file}` : 'not saved: RabbitMQ does not repeat itself on it'];
}

async function explain(findings, brokers, options) {
  const kinds = new Map();
  for (const finding of findings) kinds.set(signature(finding), [...(kinds.get(signature(finding)) ?? []), finding]);
  const commonestFirst = [...kinds].sort(([, one], [, other]) => other.length - one.length);
  await concurrently(commonestFirst.entries(), KINDS_AT_ONCE, async ([index, [kind, alike]]) => {
    const [shortest] = alike.sort((one, other) => one.step - other.step);
    const lines = index < options.shrink ? await inDetail(shortest, brokers, options) : [describe(shortest)];
    console.log([`\n${alike.length} × ${kind}`, ...lines].join('\n'));
  });
}

async function fuzz(brokers, options) {
  const startedMs = Date.now();
  const seeds = Array.from({ length: options.count }, (_, index) => options.seed + index);
  const results = Object.fromEntries(Object.keys(VERDICTS).map((verdict) => [verdict, []]));
  console.log(`seeds ${seeds[0]} to ${seeds.at(-1)}, ${options.length} operations each`);
  await concurrently(seeds, options.jobs, async (seed) => {
    const operations = generate(seed, options.length);
    const result = { seed, operations, ...(await judge(operations, brokers)) };
    results[result.verdict].push(result);
    if (result.verdict === 'undecided' || (options.verbose && result.verdict !== 'same')) console.log(describe(result));
  });
  const seconds = Math.round((Date.now() - startedMs) / 1000);
  console.log(`${options.count} sequences in ${seconds} s`);
  for (const [verdict, meaning] of Object.entries(VERDICTS)) {
    const shown = verdict === 'same' ? [] : results[verdict].slice(0, 12).map(({ seed }) => seed);
    console.log(`${results[verdict].length} ${meaning}${shown.length > 0 ? ` (${shown.join(' ')})` : ''}`);
  }
  await explain(results.different, brokers, options);
  return results.different.length > 0 ? 1 : 0;
}

async function main() {
  const options = readOptions();
  const subject = options.spawn ? spawnedBroker(options.spawn, { port: options.port }) : existingBroker(options.url);
  const brokers = {};
  try {
    for (const [role, broker] of Object.entries({ real: existingBroker(options.real), subject })) {
      await broker.start();
      brokers[role] = { url: broker.urlOf(1), fence: await openFence(broker.urlOf(1)) };
    }
    return await fuzz(brokers, options);
  } finally {
    await Promise.allSettled(Object.values(brokers).map(({ fence }) => fence.close()));
    await subject.stop();
  }
}

exitOnSignals();
const status = await main().catch((error) => {
  console.error(error.message);
  return 2;
});
process.stdout.write('', () => process.exit(status));
