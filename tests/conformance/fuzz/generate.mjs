// A seed becomes a sequence of operations. Each sequence has its own few queue types, features and favourite
// operations: an even mix of everything would seldom get deep into anything.
import { OPERATIONS } from './operations.mjs';
import { createRandom } from './random.mjs';
import { QUEUE_FEATURES } from './values.mjs';

const TYPE_MIXES = [
  ['classic'],
  ['classic'],
  ['classic'],
  ['quorum'],
  ['classic', 'quorum'],
  ['classic', 'quorum'],
  ['classic', 'stream'],
  ['classic', 'quorum', 'stream'],
];
const ALWAYS = { publish: 30, get: 6, consume: 4, declareQueue: 1.5 };
const SOMETIMES = {
  redeclareQueue: 3,
  deleteQueue: 1,
  purge: 1,
  declareExchange: 1.5,
  deleteExchange: 0.7,
  bindQueue: 4,
  bindExchange: 1.5,
  unbind: 1.5,
  cancel: 3,
  ack: 4,
  nack: 7,
  reject: 5,
  qos: 2,
  recover: 1.5,
  confirm: 3,
  closeChannel: 2,
  closeConnection: 1,
};

function createWorld(random) {
  return {
    random,
    types: random.pick(TYPE_MIXES),
    features: Object.keys(QUEUE_FEATURES).filter(() => random.chance(0.3)),
    channels: random.pick([['a1'], ['a1', 'a2'], ['a1', 'b1'], ['a1', 'b1'], ['a1', 'a2', 'b1']]),
    mistakeRate: random.pick([0, 0.02, 0.05, 0.25]),
    deadLetterRate: random.pick([0, 0.4, 0.8]),
    routedRate: random.pick([0, 0.3, 0.9]),
    priorityRate: random.pick([0, 0.1, 0.8]),
    expirationRate: random.pick([0, 0.1, 0.4]),
    queues: new Map(),
    exchanges: new Map(),
    bindings: [],
    receivers: [],
    published: 0,
    consumers: 0,
  };
}

function opening({ random, routedRate, deadLetterRate }) {
  const times = (count, name) => Array(count).fill(name);
  const routes = routedRate > 0;
  return [
    ...times(routes ? 1 + random.below(3) : 0, 'declareExchange'),
    ...times(deadLetterRate > 0 ? 3 : 1 + random.below(3), 'declareQueue'),
    ...times(routes ? 2 + random.below(4) : 0, 'bindQueue'),
    ...times(random.below(3), 'confirm'),
  ];
}

export function generate(seed, length) {
  const random = createRandom(seed);
  const world = createWorld(random);
  const isWanted = (name) => random.chance(0.7) && (world.routedRate > 0 || !/bind|Exchange/.test(name));
  const weights = { ...ALWAYS, ...Object.fromEntries(Object.entries(SOMETIMES).filter(([name]) => isWanted(name))) };
  const usesTransactions = random.chance(0.2);
  if (usesTransactions) Object.assign(weights, { transaction: 12, confirm: 0.3 });

  const planned = opening(world).filter((name) => !usesTransactions || name !== 'confirm');
  const operations = [];
  while (operations.length < length) {
    const made = OPERATIONS[planned.shift() ?? random.weighted(weights)](world);
    operations.push(...(Array.isArray(made[0]) ? made : [made]));
  }
  return JSON.parse(JSON.stringify(operations.slice(0, length))); // drops what is undefined
}
