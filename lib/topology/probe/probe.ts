/** "What can this lose?": plays every scenario on every queue of a virtual host, and gathers what they show. */
import { MAX_SEGMENT_BYTES } from '../../broker/queues/keys.ts';
import { isBuiltIn } from '../../broker/routing/exchanges.ts';
import { named } from '../../grader/explain/words.ts';
import { peer, publish } from '../../grader/peers/actions.ts';
import type { RunLog } from '../../grader/report.ts';
import { run } from '../../grader/story/steps.ts';
import { addressesIn } from '../addresses.ts';
import { type Outline, outlineOf } from '../outline.ts';
import { type Address, Router } from '../router.ts';
import { Slice } from '../slice.ts';
import type { ExchangeFacts, Facts, QueueFacts, Topology } from '../topology.ts';
import { KIND_IDS, type KindId, type Observation } from './kinds.ts';
import { observe } from './observe.ts';
import { policyObserver, policyStaging } from './policies.ts';
import { Clients, type QueueScenario, SCENARIOS, type Scenario } from './scenarios.ts';
import { type Staging, scaledDown, stage } from './stage.ts';

/** One play is given so many of a queue's bindings. */
const ADDRESSES_AT_ONCE = 10;
/** How many unwritten messages a replicated queue keeps through a crash follows from the seed. */
const CRASH_SEEDS = [1, 2, 3, 4];
const STRAY_KEY = 'matches.no.binding.of.this.exchange';
const BINDINGS_OF_AN_ALTERNATE = 3;

/** All that is needed to play it again. */
export interface Play {
  scenario: QueueScenario | 'policy' | 'stray';
  variant: number;
  seed: number;
}

/** A queue or exchange that a finding is true of. */
export interface Case {
  of: Facts['kind'];
  name: string;
  detail?: string;
  play: Play;
}

export interface Finding {
  kind: KindId;
  cases: Case[];
}

export interface ProbeReplay {
  title: string;
  /** How it differs from the real thing. */
  note?: string;
  log: RunLog;
}

type Found = Observation & { play: Play };

export class Probe {
  private readonly router: Router;
  private readonly addressesOf: (queue: QueueFacts) => Address[];
  /** The exchanges from which a message may go on to something that was left out. */
  private readonly cutOff: Set<string>;

  constructor(readonly topology: Topology) {
    this.router = new Router(topology);
    this.addressesOf = addressesIn(topology, this.router);
    this.cutOff = cutOffIn(topology);
  }

  get outline(): Outline {
    return outlineOf(this.topology, this.router, this.addressesOf);
  }

  /** `onProgress` gets the number of queues done. */
  async findings(onProgress: (done: number) => void = () => {}): Promise<Finding[]> {
    const { queues, exchanges } = this.topology;
    const cases = new Map(KIND_IDS.map((kind): [KindId, Case[]] => [kind, []]));
    const observePolicies = policyObserver(this.topology);
    const gather = (facts: Facts, played: Found[]) => {
      const ofPolicies = observePolicies(facts).map(
        ({ variant, ...rest }): Found => ({ ...rest, play: { scenario: 'policy', variant, seed: 1 } }),
      );
      for (const [kind, list] of cases) {
        const all = [...played, ...ofPolicies].filter((found) => found.kind === kind);
        for (const { detail, play } of kind.startsWith('policy') ? all : all.slice(0, 1))
          list.push({ of: facts.kind, name: facts.entry.name, detail, play });
      }
    };
    let done = 0;
    for (const queue of queues.values()) {
      gather(queue, await this.probeQueue(queue));
      onProgress(++done);
    }
    const takeDeadLetters = new Set([...queues.values()].map(({ settings }) => settings.deadLetterExchange));
    for (const [name, exchange] of exchanges) {
      if (isBuiltIn(name) && exchange.outbound.length === 0) continue;
      gather(exchange, takeDeadLetters.has(name) ? [] : await this.probeExchange(exchange));
    }
    return [...cases].flatMap(([kind, list]) => (list.length > 0 ? { kind, cases: list } : []));
  }

  async replay({ of, name, play }: Case): Promise<ProbeReplay> {
    const { topology } = this;
    const facts = topology.find(of, name);
    if (!facts) throw new Error(`There is no ${of} ${name}.`);
    const show = async (staging: Staging) => (await stage(staging, topology.release, play.seed)).log;
    if (play.scenario === 'policy')
      return { title: 'Two policies', log: await show(policyStaging(topology, facts, play.variant)) };
    if (facts.kind === 'exchange' || play.scenario === 'stray')
      return { title: 'A message that matches no binding', log: await show(this.strayStaging(facts)) };
    const { title, scale }: Scenario = SCENARIOS[play.scenario];
    const { staging, isScaled } = this.staging(facts, play.scenario, play.variant);
    return { title, note: isScaled() ? scale?.note : undefined, log: await show(staging) };
  }

  private staging(queue: QueueFacts, id: QueueScenario, variant: number) {
    const { story, scale }: Scenario = SCENARIOS[id];
    const from = variant * ADDRESSES_AT_ONCE;
    const addresses = this.addressesFor(queue).slice(from, from + (id === 'reject' ? ADDRESSES_AT_ONCE : 1));
    const slice = new Slice(this.topology);
    for (const address of addresses) slice.follow(this.router, queue, address);
    const real = slice.definitions;
    const definitions = scale ? scaledDown(withSegmentSize(real, queue), scale.most) : real;
    return {
      staging: { definitions, story: (world) => story(new Clients(world, queue, addresses)) } satisfies Staging,
      followed: slice.followed,
      isScaled: () => JSON.stringify(real) !== JSON.stringify(definitions),
    };
  }

  /** Only a dead letter's way depends on how its message came. */
  private addressesFor(queue: QueueFacts): Address[] {
    const addresses = this.addressesOf(queue);
    return queue.settings.deadLetterExchange === undefined ? addresses.slice(0, 1) : addresses;
  }

  private async probeQueue(queue: QueueFacts): Promise<Found[]> {
    const found: Found[] = [];
    const isCutOff = (exchange: string, key: string) =>
      exchange === '' ? this.topology.omitted.queue.has(key) : this.cutOff.has(exchange);
    const takesAnyKey = this.addressesOf(queue).some(({ isGuess }) => isGuess);
    const has = (kind: KindId) => found.some((one) => one.kind === kind);
    const play = async (scenario: QueueScenario, variant = 0, seed = 1) => {
      const { staging, followed } = this.staging(queue, scenario, variant);
      const { history } = await stage(staging, this.topology.release, seed);
      const { finds }: Scenario = SCENARIOS[scenario];
      for (const seen of observe(history, { queue, followed, takesAnyKey, isCutOff }))
        if (finds.includes(seen.kind) && !has(seen.kind)) found.push({ ...seen, play: { scenario, variant, seed } });
      return history.queuesNamed(queue.entry.name)[0]?.copies ?? [];
    };

    let isDeadLettered = false;
    for (let variant = 0; variant * ADDRESSES_AT_ONCE < this.addressesFor(queue).length; variant++) {
      const copies = await play('reject', variant);
      isDeadLettered ||= copies.some(({ deadLetter }) => deadLetter?.copies.length);
    }
    for (const scenario of ['restart', 'crash', 'node', 'flood', 'poison', 'absent'] as const) await play(scenario);
    if (!has('poison-loop') && queue.type !== 'stream') await play('nack');
    for (const seed of isDeadLettered ? CRASH_SEEDS : [])
      if (!has('dead-letter-in-flight')) await play('in-flight', 0, seed);
    // A flood that expires as it goes on has a bound.
    const expires = (await play('expiry')).some(({ ended }) => ended && ended.reason !== 'queue-deleted');
    return found.filter(({ kind }) => kind !== 'unbounded' || !expires);
  }

  private strayStaging(exchange: Facts): Staging {
    const slice = new Slice(this.topology).add(exchange);
    // The exchange itself is given no binding, which is how it looks to a message that matches none.
    for (const { outbound, entry } of [...slice.exchanges].slice(1))
      for (const binding of outbound.slice(0, BINDINGS_OF_AN_ALTERNATE))
        if (entry.name !== exchange.entry.name) slice.addBinding(binding);
    const publisher = peer('publisher', [publish(['a message'], { exchange: exchange.entry.name, key: STRAY_KEY })]);
    return {
      definitions: slice.definitions,
      story: () => [run(publisher, { label: 'Publish 1 persistent message, with confirms' })],
    };
  }

  /** Any exchange drops what matches no binding. That is news only if it has none, or has an alternate that has none. */
  private async probeExchange(exchange: ExchangeFacts): Promise<Found[]> {
    const { outbound, alternate, entry } = exchange;
    if (this.cutOff.has(entry.name) || (outbound.length > 0 && alternate === undefined)) return [];
    const { history } = await stage(this.strayStaging(exchange), this.topology.release, 1);
    if (history.copies.size > 0 || history.bindings.size > 0) return [];
    const fault = this.topology.exchanges.has(alternate ?? '') ? 'has no binding' : 'does not exist';
    const detail =
      alternate === undefined ? 'Nothing is bound to it.' : `Its alternate exchange ${named(alternate)} ${fault}.`;
    return [{ kind: 'unroutable', detail, play: { scenario: 'stray', variant: 0, seed: 1 } }];
  }
}

/** A stream's segments have a size even where it names none, which only an argument lets a play lower. */
function withSegmentSize(definitions: Staging['definitions'], { type, entry }: QueueFacts): Staging['definitions'] {
  if (type !== 'stream') return definitions;
  const sized = {
    ...entry,
    arguments: { ...entry.arguments, 'x-stream-max-segment-size-bytes': MAX_SEGMENT_BYTES },
  };
  return { ...definitions, queues: definitions.queues.map((queue) => (queue === entry ? sized : queue)) };
}

function cutOffIn({ definitions, exchanges, omitted }: Topology): Set<string> {
  const cutOff = new Set(omitted.exchange);
  for (const { source, destination, destination_type: kind } of definitions.bindings)
    if (omitted[kind].has(destination)) cutOff.add(source);
  const fallingBackTo = new Map<string | undefined, string[]>();
  for (const [name, { alternate }] of exchanges)
    if (!fallingBackTo.get(alternate)?.push(name)) fallingBackTo.set(alternate, [name]);
  // A Set also yields what is added while it is being read.
  for (const name of cutOff) {
    for (const { source } of exchanges.get(name)?.inbound ?? []) cutOff.add(source);
    for (const other of fallingBackTo.get(name) ?? []) cutOff.add(other);
  }
  return cutOff;
}
