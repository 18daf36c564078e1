// Runs scenarios on brokers, and leaves `observed` or `error` on each.
import { AsyncLocalStorage } from 'node:async_hooks';
import { concurrently } from './concurrently.mjs';
import { createWorkspace } from './context.mjs';
import { DEFAULT_SETUP } from './corpus.mjs';
import { createLockstep } from './lockstep.mjs';

const CONCURRENCY = 16;
const TIMEOUT_MS = 25_000; // for one scenario, or one phase of a restart scenario
const GROUP_TIMEOUT_MS = 480_000; // real nodes take a minute to give up on some things

// A misbehaving broker can make the client throw outside any promise chain.
// Such an error fails the scenario that owns the socket, not the whole run.
const running = new AsyncLocalStorage();
export function onStrayError(error) {
  const scenario = running.getStore();
  if (scenario) scenario.error ??= `stray error: ${error?.message ?? error}`;
  else console.error(`stray error: ${error?.stack ?? error}`);
}

/** Runs one phase of a scenario, and never throws. */
async function runPhase(scenario, phase) {
  if (scenario.error) return;
  const limitMs = scenario.group ? GROUP_TIMEOUT_MS : TIMEOUT_MS;
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(reject, limitMs, new Error(`timed out after ${limitMs / 1000} s`));
  });
  try {
    const work = running.run(scenario, () => scenario.workspace.run(scenario[phase]));
    scenario.observed = await Promise.race([work, timeout]);
  } catch (error) {
    scenario.error ??= `${phase === 'run' ? '' : `${phase} the restart: `}${scenario.workspace.explain(error)}`;
  } finally {
    clearTimeout(timer);
  }
}

const end = (scenario) => running.run(scenario, scenario.workspace.end);

/** Plain scenarios first, then every `before` phase, one restart, and every `after` phase. */
async function runUngrouped(scenarios, broker, limit) {
  const runToEnd = (phase) => (scenario) => runPhase(scenario, phase).then(() => end(scenario));
  for (const scenario of scenarios) scenario.workspace = createWorkspace(broker);
  const plain = scenarios.filter((scenario) => scenario.run);
  await concurrently(plain, limit, runToEnd('run'));

  const twoPhase = scenarios.filter((scenario) => scenario.before);
  await concurrently(twoPhase, limit, (scenario) => runPhase(scenario, 'before'));
  if (twoPhase.some((scenario) => !scenario.error)) {
    await broker.command('restart').catch((error) => {
      for (const scenario of twoPhase) scenario.error ??= `restart failed: ${error.message}`;
    });
  }
  await concurrently(twoPhase, limit, runToEnd('after'));
  return true;
}

async function runGroup(scenarios, broker) {
  const lockstep = createLockstep(broker, scenarios.length);
  for (const scenario of scenarios) scenario.workspace = createWorkspace(broker, lockstep);
  await Promise.all(scenarios.map((scenario) => runPhase(scenario, 'run').then(lockstep.leave)));
  await Promise.all(scenarios.map(end));
  return lockstep.leftWhole && !scenarios.some(({ error }) => error);
}

/** A broker serves one group after another for as long as they want its setup and leave it whole. */
export async function runAll(scenarios, createBroker, { limit = CONCURRENCY, afterEach = () => {} } = {}) {
  const setupOf = (group) => JSON.stringify(group ?? DEFAULT_SETUP);
  const groups = [...new Set(scenarios.map(({ group }) => group))];
  groups.sort((one, other) => setupOf(other).localeCompare(setupOf(one)));
  let broker;
  for (const [index, group] of groups.entries()) {
    const members = scenarios.filter((scenario) => scenario.group === group);
    let isWhole = false;
    try {
      if (!broker) {
        broker = createBroker(group);
        await broker.start();
      }
      isWhole = await (group ? runGroup(members, broker) : runUngrouped(members, broker, limit));
    } catch (error) {
      console.log(`cannot use the broker: ${error.message}`);
      for (const scenario of members) scenario.error ??= 'not run';
    }
    await afterEach();
    if (isWhole && index + 1 < groups.length && setupOf(groups[index + 1]) === setupOf(group)) continue;
    await broker?.stop();
    broker = undefined;
  }
}
