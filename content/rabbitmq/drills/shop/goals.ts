// The same goals for every drill. They tell what a customer would notice and never why, which is the learner's to find.
import { type Finding, type Goal, goal, type History, met, missed } from 'warren/lab';
import {
  type Copy,
  chargesIn,
  copiesIn,
  hasFields,
  idOf,
  idsOf,
  type Message,
  none,
  PARKED,
  type Seen,
  type Shift,
  takenBy,
  toEmail,
  toServe,
} from './evidence.ts';
import { lastingChecks } from './lasting.ts';
import { emailOf, isDeclined, parcelOf, type ShopOrder } from './orders.ts';

export const WITHIN_MS = 20_000;

function served(
  { history, isStalled }: Seen,
  orders: ShopOrder[],
  taken: Copy[],
  resultOf: (order: ShopOrder) => object,
  what: string,
) {
  const placedAt = new Map<string, number>();
  for (const message of [...history.messages.values()].reverse()) placedAt.set(idOf(message), message.published.at);
  const doneAt = (order: ShopOrder) => taken.find(({ message }) => hasFields(message, resultOf(order)))?.ended?.at;
  const missing = orders.filter((order) => doneAt(order) === undefined);
  const late = orders.filter((order) => !isStalled && (doneAt(order) ?? 0) - (placedAt.get(order.id) ?? 0) > WITHIN_MS);
  const others = taken.map(({ message }) => idOf(message)).filter((id) => !idsOf(orders).includes(id));
  return [
    none(idsOf(missing), `${orders.length} orders each get ${what}`, 'by the end, none had come for {}'),
    none(idsOf(late), `${what} within ${WITHIN_MS / 1000} seconds`, 'it took longer for {}'),
    none(others, `no other order gets ${what}`, 'one came for {}'),
  ];
}

const parcels = (seen: Seen) =>
  served(seen, toServe(seen), takenBy(seen.history, 'parcels', 'courier'), parcelOf, 'a parcel');

const emails = (seen: Seen) =>
  served(seen, toEmail(seen), takenBy(seen.history, 'emails', 'postman'), emailOf, 'an email');

const parkedIn = (history: History) =>
  copiesIn(history, PARKED).flatMap(({ ended, message }) => (ended ? [] : message));

function declined({ history, unpaid, parked }: Seen): Finding[] {
  const [orders, messages] = [[...parked, ...unpaid.filter(isDeclined)], parkedIn(history)];
  const [wanted, there] = [idsOf(orders), messages.map(idOf)];
  const changed = orders.filter((order) => !messages.some((message) => hasFields(message, order)));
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
    none(idsOf(changed), expected, 'the body has changed for {}'),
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
  const sentTo = (queue: string) => copiesIn(history, queue).map(({ message }) => message);
  return [
    none(repeated(chargesIn(history), ['orders']), 'one charge for each order', 'more than one for {}'),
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

const SYMPTOMS = { parcels, emails, declined, once, backlog };

/** These checks would give the cause away, so they wait until the symptom has gone. */
function lasting(seen: Seen): Finding[] {
  const hasSymptom = Object.values(SYMPTOMS).some((judge) => judge(seen).some((finding) => !finding.met));
  return hasSymptom
    ? [missed({ expected: 'the other goals are met first', seen: 'not judged yet' })]
    : lastingChecks(seen);
}

export const GOALS: Goal<Shift>[] = [
  goal('parcels', 'Every good order reaches the courier in time', parcels),
  goal('emails', 'Every customer with an address gets an email in time', emails),
  goal('declined', `Declined orders are kept in \`${PARKED}\``, declined),
  goal('once', 'Nobody is charged or served twice', once),
  goal('backlog', 'No work is left over', backlog),
  goal('lasting', 'The fix would hold on a worse day', lasting),
];
