// The story that every drill shares: once as the live incident, and once as the shift on which a fix is graded.
import {
  type Action,
  advance,
  arrange,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  pause,
  peer,
  type Random,
  rabbitmqctl,
  restartBroker,
  type Step,
  slowDisk,
  start,
  stop,
  type Vary,
} from 'warren/lab';
import { GOALS, WITHIN_MS } from './goals.ts';
import { QUEUES, SERVICES } from './lasting.ts';
import {
  CHARGE_MS,
  EMAIL_MS,
  EVERY_MS,
  leaveIn,
  mixedOrders,
  newRegion,
  PACK_MS,
  paid,
  place,
  placeFromNewApp,
  plainOrder,
  RUSH,
  type ShopOrder,
} from './orders.ts';

/** What a drill's broker has besides the usual. Faults in the services' code are in its drill.yaml. */
export interface Setting {
  /** The key with which `packing` is bound. */
  packingKey?: string;
  declared?: Action[];
  /** What somebody ran while the shop was working. */
  commands?: string;
  /** How many orders wait when the graded shift begins. Eight have every kind, and each one more slows the grading. */
  backlog?: number;
  /** What was restarted shortly before the alert. */
  restarted?: 'services' | 'everything';
}

const SYSTEM = `
  \`\`\`
  shop → orders   → payments  → shop
  shop → packing  → warehouse → parcels
  shop → receipts → mailer    → emails
  \`\`\`

  The storefront publishes orders to the topic exchange \`shop\`: one every second or two, and sometimes ${RUSH} at once.
  New regions and new apps can appear at any time.

  \`payments.js\` charges each order from \`orders\`, and announces it as paid. If the bank is busy, the order waits 3 seconds
  in \`orders.retry\` and comes back. If the card is declined, it is not tried again, and the order is kept in \`orders.parked\`.

  \`warehouse.js\` packs each paid order from \`packing\`, and the courier takes it from \`parcels\`. \`mailer.js\` writes
  an email for each one in \`receipts\` that has an address, and the postman takes it from \`emails\`.

  Parcels and emails are due within ${WITHIN_MS / 1000} seconds of the order, unless a provider or the broker’s disk stalls.
  No order may be lost, even if 10,000 wait for days, or a service or the broker stops at any moment. A queue may refuse
  more than that, but must never discard one.

  Only work that a stop interrupts may be done twice. An order that is announced again has the same message id, and the
  mailer skips one that it has handled since it started.

  A service has memory for 1,000 orders, so each consumer needs its own limit. Orders must pass through the queues above,
  with their bodies as they are. The broker crashes if it has less than 50 MB of free disk, or uses more than 6 GB of memory.`;

const POLICIES = `
  rabbitmqctl set_policy orders '^orders$' '{"dead-letter-exchange": "", "dead-letter-routing-key": "orders.parked"}' --apply-to queues
  rabbitmqctl set_policy retries '^orders\\.retry$' '{"message-ttl": 3000, "dead-letter-exchange": "", "dead-letter-routing-key": "orders"}' --apply-to queues`;

/** Steady orders and then a rush make one round of 39 seconds. */
const STEADY = 26;
const ROUND_MS = STEADY * EVERY_MS;
const ROUNDS_ON_CALL = 46;

const atOnce = { withinMs: 0 };
const storefront = (actions: Action[], label?: string) => start(peer('storefront', actions), { ...atOnce, label });
const startServices = () => SERVICES.map((name) => start(name, atOnce));
const stopServices = () => SERVICES.map((name) => stop(name));

const startEverything = () => [
  start(peer('courier', [consume('parcels')]), atOnce),
  start(peer('postman', [consume('emails')]), atOnce),
  ...startServices(),
];

const restartEverything = () => [
  ...[...SERVICES, 'courier', 'postman'].map((name) => stop(name)),
  restartBroker(),
  ...startEverything(),
];

const setUp = ({ packingKey = 'order.paid.#', declared = [] }: Setting): Step[] => [
  arrange('Declare the shop’s queues', [
    declareExchange('shop', 'topic'),
    ...QUEUES.map((name) => declareQueue(name)),
    bindQueue('orders', 'shop', 'order.placed'),
    bindQueue('packing', 'shop', packingKey),
    bindQueue('receipts', 'shop', 'order.paid.#'),
    ...declared,
  ]),
  rabbitmqctl(POLICIES, { label: 'Set its usual policies' }),
];

/** Every drill has this step, with or without commands, so that the list of steps tells nothing. */
const changes = ({ commands = '' }: Setting) => rabbitmqctl(commands, { label: 'Put the broker as you found it' });

function incident(setting: Setting, random: Random): Step[] {
  const round = () => [place(mixedOrders(random, STEADY), EVERY_MS), pause(EVERY_MS), place(mixedOrders(random, RUSH))];
  const rounds = (count: number) => storefront(Array.from({ length: count }, round).flat());
  const restarts = { services: [...stopServices(), ...startServices()], everything: restartEverything() };
  return [
    ...setUp(setting),
    ...startEverything(),
    rounds(2),
    advance(ROUND_MS + 10_000),
    changes(setting),
    advance(ROUND_MS - 10_000 + EVERY_MS),
    ...(setting.restarted ? restarts[setting.restarted] : []),
    rounds(ROUNDS_ON_CALL),
    advance(ROUND_MS + 10_000),
  ];
}

function shift({ backlog = 8 }: Setting, random: Random, vary: Vary) {
  const plain = (count: number, own = {}): ShopOrder[] =>
    random.list(count, count, () => ({ ...plainOrder(random), ...own }));
  const [earlier, retrying, rush] = [
    [...plain(3), ...plain(1, { email: null })],
    plain(1),
    mixedOrders(random, backlog),
  ];
  const before = mixedOrders(random, 3).map((order, index) =>
    index === 0 ? { ...order, region: newRegion(random) } : order,
  );
  const [after, parked] = [mixedOrders(random, 2), plain(1, { card: 'expired' })];
  return {
    ...{ earlier, retrying, rush, before, after, parked, repeated: plainOrder(random) },
    unpaid: [...retrying, ...rush, ...before, ...after],
    isStalled: vary.sometimes('the providers and the broker’s disk stall before the restart'),
  };
}

// The courier and the postman come later. A message that is taken at once is confirmed without waiting for the disk.
const usualWork = (orders: ShopOrder[]) => [
  ...startServices(),
  // A service may repair the topology as it starts, so no order comes before that.
  storefront([pause(EVERY_MS), placeFromNewApp(orders)], 'Customers place orders'),
  advance(orders.length * EVERY_MS + 800, { label: 'Let the services work' }),
  ...stopServices(),
];

/** Longer than any sleep that could stand in for a confirm and still meet the usual deadline. */
const STALLED_WRITE_MS = 25_000;
const NEVER_MS = 3_600_000;
/** Every third job never ends, so later ones finish before it. */
const HANGING = Object.fromEntries([CHARGE_MS, PACK_MS, EMAIL_MS].map((ms) => [ms, [ms, NEVER_MS, ms]]));

/** It ends when the first results are confirmed, and the later ones are not. */
const stalledWork = () => [
  slowDisk(STALLED_WRITE_MS, { label: 'The disk stalls' }),
  ...SERVICES.map((name) => start(name, { ...atOnce, waits: HANGING })),
  advance(STALLED_WRITE_MS + 3000, { label: 'Let the services work, while some jobs hang' }),
  ...stopServices(),
  slowDisk(5, { label: 'The disk recovers' }),
];

/** The receipt comes again once its first copy is overdue. */
function afterRestart(orders: ShopOrder[], repeated: ShopOrder, withinMs: number): Step[] {
  const receipt = leaveIn('receipts', [paid(repeated)]);
  return [
    ...startEverything(),
    storefront([receipt, place(orders, EVERY_MS), pause(withinMs), receipt], 'Customers place more orders'),
    advance(orders.length * EVERY_MS + withinMs + 10_000, { label: 'Let the services finish' }),
  ];
}

export const drill = (setting: Setting = {}) =>
  defineLab<ReturnType<typeof shift>>({
    // A drill takes the name of its folder in place of this.
    id: 'drill',
    alsoOn: '4.3',
    readOnly: ['providers.js'],
    timing: { networkMs: 1, diskMs: 500 },
    plays: 0,
    data: (random, vary) => shift(setting, random, vary),
    story: ({ earlier, retrying, rush, before, after, parked, repeated, isStalled }) => [
      ...setUp(setting),
      arrange('Leave a backlog in the queues', [
        leaveIn('orders', rush),
        leaveIn('orders.retry', retrying),
        leaveIn('orders.parked', parked),
        leaveIn('packing', earlier.map(paid)),
        leaveIn('receipts', earlier.map(paid)),
      ]),
      changes(setting),
      rabbitmqctl({ file: 'runbook.sh' }),
      ...(isStalled ? stalledWork() : usualWork(before)),
      restartBroker(),
      ...(isStalled
        ? afterRestart([...before, ...after], repeated, 3 * WITHIN_MS)
        : afterRestart(after, repeated, WITHIN_MS)),
    ],
    goals: GOALS,
    onCall: {
      system: SYSTEM,
      incident: (random) => incident(setting, random),
      deploy: [...stopServices(), ...startServices()],
    },
  });
