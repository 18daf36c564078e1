// The same goals for every drill. They tell what a customer would notice and never why, which is the learner's to find.
import { decodeItem, type Evidence, type Finding, type Goal, goal, type History, met, missed } from 'warren/lab';
import { CHARGE_MS, emailOf, isDeclined, isRetried, PACK_MS, paid, parcelOf, type ShopOrder } from './orders.ts';

export const WITHIN_MS = 20_000;
const RETRY_MS = 3000;
const MOST_WAITING = 10_000;
const MOST_NAMED = 3;
const PARKED = 'orders.parked';
const WORK_QUEUES = ['orders', 'packing', 'receipts', 'parcels', 'emails'];

export interface Shift {
  /** Placed during the shift, or waiting to be charged when it begins. */
  unpaid: ShopOrder[];
  /** Paid for before it, and waiting for their parcel and receipt. */
  earlier: ShopOrder[];
  /** In `orders.parked` when it begins. */
  parked: ShopOrder[];
}

type Seen = Evidence & Shift;
type Copy = History['copies'] extends Map<number, infer Record> ? Record : never;
type Message = Copy['message'];

const decoded = new WeakMap<Message, Record<string, unknown>>();

function fieldsOf(message: Message): Record<string, unknown> {
  const known = decoded.get(message);
  if (known) return known;
  const item = decodeItem(message.info.body);
  const fields = typeof item === 'object' && item !== null ? { ...item } : {};
  decoded.set(message, fields);
  return fields;
}

function idOf(message: Message): string {
  const { id, order } = fieldsOf(message);
  return String(order ?? id);
}

const idsOf = (orders: ShopOrder[]) => orders.map(({ id }) => id);
const isBy = (program: string, actor: string) => actor.split('#')[0] === program;
const copiesIn = (history: History, queue: string) => history.queuesNamed(queue).flatMap(({ copies }) => copies);
const toServe = ({ earlier, unpaid }: Shift) => [...earlier, ...unpaid.filter((order) => !isDeclined(order))];
const toEmail = (shift: Shift) => toServe(shift).filter(({ email }) => email);

const takenBy = (history: History, queue: string, taker: string) =>
  copiesIn(history, queue).filter(({ ended }) => ended?.fate === 'acked' && isBy(taker, ended.actor));

/** Met if no order is in the list. `{}` in `seen` stands for those that are. */
function none(ids: string[], expected: string, seen: string): Finding {
  const all = [...new Set(ids)];
  if (all.length === 0) return met(expected);
  const names = all.slice(0, MOST_NAMED).map((id) => `\`${id}\``);
  const others = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '';
  return missed({ expected, seen: seen.replace('{}', names.join(', ') + others) });
}

function served(
  history: History,
  orders: ShopOrder[],
  taken: Copy[],
  resultOf: (order: ShopOrder) => object,
  what: string,
) {
  const placedAt = new Map<string, number>();
  for (const message of [...history.messages.values()].reverse()) placedAt.set(idOf(message), message.published.at);
  const doneAt = (order: ShopOrder) =>
    taken.find(({ message }) => {
      const fields = fieldsOf(message);
      return Object.entries(resultOf(order)).every(([name, value]) => fields[name] === value);
    })?.ended?.at;
  const missing = orders.filter((order) => doneAt(order) === undefined);
  const late = orders.filter((order) => (doneAt(order) ?? 0) - (placedAt.get(order.id) ?? 0) > WITHIN_MS);
  const others = taken.map(({ message }) => idOf(message)).filter((id) => !idsOf(orders).includes(id));
  return [
    none(idsOf(missing), `${orders.length} orders each get ${what}`, 'by the end, none had come for {}'),
    none(idsOf(late), `${what} within ${WITHIN_MS / 1000} seconds`, 'it took longer for {}'),
    none(others, `no other order gets ${what}`, 'one came for {}'),
  ];
}

const parcels = ({ history, ...shift }: Seen) =>
  served(history, toServe(shift), takenBy(history, 'parcels', 'courier'), parcelOf, 'a parcel');

const emails = ({ history, ...shift }: Seen) =>
  served(history, toEmail(shift), takenBy(history, 'emails', 'postman'), emailOf, 'an email');

const parkedIn = (history: History) =>
  copiesIn(history, PARKED).flatMap(({ ended, message }) => (ended ? [] : message));

function declined({ history, unpaid, parked }: Seen): Finding[] {
  const wanted = idsOf([...parked, ...unpaid.filter(isDeclined)]);
  const there = parkedIn(history).map(idOf);
  const expected = `the ${wanted.length} declined orders in \`${PARKED}\``;
  return [
    none(
      wanted.filter((id) => !there.includes(id)),
      expected,
      'it lacks {}',
    ),
    none(
      there.filter((id) => !wanted.includes(id)),
      expected,
      'it also has {}',
    ),
  ];
}

/** Work that the restart interrupted may be done again, as at-least-once delivery allows. */
function once({ history }: Seen): Finding[] {
  function repeated(messages: Message[], upstream: string[]): string[] {
    const interrupted = upstream
      .flatMap((queue) => copiesIn(history, queue))
      .filter(({ events }) => events.some((event) => event.type === 'requeued' && event.reason !== 'nacked'))
      .map(({ message }) => idOf(message));
    return messages.map(idOf).filter((id, index, ids) => ids.indexOf(id) < index && !interrupted.includes(id));
  }
  const charges = [...history.messages.values()].filter(
    (message) =>
      message.published.type === 'published' && isBy('payments', message.published.actor) && fieldsOf(message).receipt,
  );
  const sentTo = (queue: string) => copiesIn(history, queue).map(({ message }) => message);
  return [
    none(repeated(charges, ['orders']), 'one charge for each order', 'more than one for {}'),
    none(repeated(sentTo('parcels'), ['orders', 'packing']), 'one parcel for each order', 'more than one for {}'),
    none(repeated(sentTo('emails'), ['orders', 'receipts']), 'one email for each order', 'more than one for {}'),
  ];
}

function backlog({ history }: Seen): Finding[] {
  const expected = `every queue but \`${PARKED}\` is empty at the end`;
  const left = [...history.queues.values()]
    .map(({ info, copies }) => ({ name: info.name, count: copies.filter(({ ended }) => !ended).length }))
    .filter(({ name, count }) => name !== PARKED && count > 0);
  const seen = left.map(({ name, count }) => `${count} in \`${name}\``).join(', ');
  return [left.length === 0 ? met(expected) : missed({ expected, seen })];
}

function outlivesRestart({ queue }: Seen, name: string): Finding {
  const expected = `what waits in \`${name}\` survives a restart`;
  const { state, arrivals } = queue(name);
  const isSafe = state?.info.type !== 'classic' || arrivals.every(({ properties }) => properties.deliveryMode === 2);
  return isSafe ? met(expected) : missed({ expected, seen: 'a message that is not persistent' });
}

/** An order's first try may end in a retry, and not in a payment. */
function handedOn({ history }: Seen): Finding {
  const sent = [...history.messages.values()].filter(({ published }) => isBy('payments', published.actor));
  const early = takenBy(history, 'orders', 'payments').filter(({ message, began, ended }) => {
    const results = sent.filter((each) => idOf(each) === idOf(message));
    const own = results.filter((each) => each.published.id > began.id || fieldsOf(each).receipt);
    return !own.some(({ events }) => events.some(({ type, id }) => type === 'confirmed' && id < (ended?.id ?? 0)));
  });
  const expected = '`payments` acknowledges an order only when what it published for it is confirmed';
  return none(
    early.map(({ message }) => idOf(message)),
    expected,
    'it did not wait for {}',
  );
}

function waitsBeforeRetry({ history }: Seen): Finding {
  const hurried = copiesIn(history, 'orders.retry').filter(
    ({ message, began, ended }) => isBy('payments', message.published.actor) && ended && ended.at - began.at < RETRY_MS,
  );
  const ids = hurried.map(({ message }) => idOf(message));
  return none(ids, `a retry waits ${RETRY_MS / 1000} seconds`, 'it waited less for {}');
}

const SYMPTOMS = { parcels, emails, declined, once, backlog };

/** These checks name a setting or a line, so they wait until the symptom has gone. */
function lasting(seen: Seen): Finding[] {
  if (Object.values(SYMPTOMS).some((judge) => judge(seen).some((finding) => !finding.met))) {
    return [missed({ expected: 'the other goals are met first', seen: 'not judged yet' })];
  }
  const { queue, program, unpaid } = seen;
  const charged = unpaid.filter((order) => !isDeclined(order));
  const [toPack, noun] = [toServe(seen).map(paid), 'order'];
  const confirmed = { noun, confirmed: true };
  return [
    ...[...WORK_QUEUES, PARKED].map((name) => queue(name).keepsMessages({ upTo: MOST_WAITING })),
    queue('orders.retry').keepsMessages({ upTo: MOST_WAITING, forMs: 0 }),
    ...[...WORK_QUEUES, 'orders.retry', PARKED].map((name) => outlivesRestart(seen, name)),
    waitsBeforeRetry(seen),
    handedOn(seen),
    program('payments').answeredBeforeAck(
      charged.filter((order) => !isRetried(order)),
      paid,
      confirmed,
    ),
    program('warehouse').answeredBeforeAck(toPack, parcelOf, confirmed),
    program('mailer').answeredBeforeAck(toEmail(seen).map(paid), emailOf, confirmed),
    program('payments').spentAtLeast(CHARGE_MS, charged, paid, { noun }),
    program('warehouse').spentAtLeast(PACK_MS, toPack, parcelOf, { noun }),
  ];
}

export const GOALS: Goal<Shift>[] = [
  goal('parcels', 'Every good order reaches the courier in time', parcels),
  goal('emails', 'Every customer with an address gets an email in time', emails),
  goal('declined', `Declined orders are kept in \`${PARKED}\``, declined),
  goal('once', 'Nobody is charged or served twice', once),
  goal('backlog', 'No work is left over', backlog),
  goal('lasting', 'The fix would hold on a worse day', lasting),
];
