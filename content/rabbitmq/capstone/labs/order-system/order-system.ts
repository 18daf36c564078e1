import {
  arrange,
  declareQueue,
  decodeItem,
  type Evidence,
  type Finding,
  type History,
  labelOf,
  met,
  type Order,
  peer,
  publish,
  rabbitmqctl,
  run,
} from 'warren/lab';

export const noun = 'order';
export const FLOOD_LIMIT = 10;

export const shipmentOf = ({ id }: { id: string }) => ({ shipped: id });

export const nodeAfter = (node: number) => (node % 3) + 1;

export const partner = (items: (string | object)[]) => peer('partner', [publish(items, { key: 'orders' })]);

export const setUp = () => [
  arrange(labelOf('declare'), [declareQueue('turned-away', { type: 'quorum' })]),
  run('topology'),
  rabbitmqctl({ file: 'policies.sh' }),
];

/** A quorum queue may overshoot its limit, so the number that is accepted is read from the run. */
export function accountedFor(queue: Evidence['queue'], moment: string, orders: Order[]): Finding[] {
  const [waiting, turnedAway] = [queue('orders').at(moment), queue('turned-away').at(moment)];
  const accepted = orders.filter(
    (order) => waiting.received([order], { allowOthers: true, allowDuplicates: true }).met,
  );
  const refused = orders.filter((order) => !accepted.includes(order));
  const expected = `at least ${FLOOD_LIMIT} orders accepted`;
  const why = 'Orders were kept out of `orders` while it still had room for them.';
  return [
    waiting.holds(accepted, { noun, allowOthers: true }),
    turnedAway.holds(refused, { noun }),
    accepted.length >= FLOOD_LIMIT ? met(expected) : { met: false, expected, seen: `${accepted.length}`, why },
  ];
}

export function parkedInTime(history: History, item: string | object, fewest: number, most: number): Finding {
  const deliveries = history
    .queuesNamed('orders')
    .flatMap(({ copies }) => copies)
    .filter(({ message }) => [item, JSON.stringify(item)].includes(JSON.stringify(decodeItem(message.info.body))))
    .flatMap(({ events }) => events.filter(({ type }) => type === 'delivered'));
  const expected = most === 1 ? 'parked after 1 delivery' : `parked after ${fewest} to ${most} deliveries`;
  if (deliveries.length >= fewest && deliveries.length <= most) return met(expected, `after ${deliveries.length}`);
  const why =
    most === 1
      ? 'More deliveries cannot help a body that can never be read.'
      : 'A delivery limit of n allows n + 1 deliveries, and the default limit is 20.';
  return { met: false, expected, seen: `after ${deliveries.length}`, why, event: deliveries.at(-1)?.id };
}
