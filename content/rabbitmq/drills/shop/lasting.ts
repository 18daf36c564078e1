// What a fix needs besides ending the symptom. These checks name a setting or a line.
import { type Finding, met, missed } from 'warren/lab';
import {
  chargesIn,
  copiesIn,
  fieldsOf,
  idOf,
  idsOf,
  isBy,
  none,
  PARKED,
  type Seen,
  takenBy,
  toEmail,
  toServe,
} from './evidence.ts';
import { CHARGE_MS, emailOf, isDeclined, isRetried, PACK_MS, paid, parcelOf } from './orders.ts';

export const SERVICES = ['payments', 'warehouse', 'mailer'];
const RETRY_MS = 3000;
const MOST_WAITING = 10_000;
const MOST_HELD = 1000;
const LEAST_FREE_DISK_BYTES = 50e6;
const MOST_MEMORY_BYTES = 6e9;
const RETRY = 'orders.retry';
export const QUEUES = ['orders', RETRY, PARKED, 'packing', 'parcels', 'receipts', 'emails'];

/** A queue that refuses what it has no room for loses nothing that it has taken. */
function keepsMessages({ queue }: Seen, name: string): Finding {
  const refuses = queue(name).state?.info.settings.overflow?.startsWith('reject');
  return queue(name).keepsMessages({ ...(refuses && { upTo: MOST_WAITING }), ...(name === RETRY && { forMs: 0 }) });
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
  const hurried = copiesIn(history, RETRY).filter(
    ({ message, began, ended }) => isBy('payments', message.published.actor) && ended && ended.at - began.at < RETRY_MS,
  );
  const ids = hurried.map(({ message }) => idOf(message));
  return none(ids, `a retry waits ${RETRY_MS / 1000} seconds`, 'it waited less for {}');
}

function retriesOnlyWhenBusy({ history, unpaid }: Seen): Finding[] {
  const [orders, retries] = [copiesIn(history, 'orders'), copiesIn(history, RETRY)];
  const firstGivenAt = (id: string) =>
    Math.min(
      ...orders
        .filter(({ message }) => idOf(message) === id)
        .flatMap(({ events }) => events.filter(({ type }) => type === 'delivered').map(({ at }) => at)),
    );
  const [busy, declined] = [idsOf(unpaid.filter(isRetried)), idsOf(unpaid.filter(isDeclined))];
  const hurried = chargesIn(history).filter(
    (charge) => busy.includes(idOf(charge)) && charge.published.at - firstGivenAt(idOf(charge)) < RETRY_MS,
  );
  const requeued = orders.filter(({ events }) =>
    events.some((event) => event.type === 'requeued' && event.reason === 'nacked'),
  );
  const askedAgain = [...requeued, ...retries]
    .map(({ message }) => idOf(message))
    .filter((id) => declined.includes(id));
  const untried = retries.filter(
    ({ message }) => message.published.type === 'published' && isBy('storefront', message.published.actor),
  );
  return [
    none(hurried.map(idOf), `a busy bank is left alone for ${RETRY_MS / 1000} seconds`, 'it was asked sooner about {}'),
    none(askedAgain, 'a declined card is not tried again', 'it was for {}'),
    none(
      untried.map(({ message }) => idOf(message)),
      `only orders that found the bank busy enter \`${RETRY}\``,
      'so did {}',
    ),
  ];
}

function passesThrough({ history }: Seen, name: string, ids: string[]): Finding {
  const arrived = copiesIn(history, name).map(({ message }) => idOf(message));
  return none(
    ids.filter((id) => !arrived.includes(id)),
    `paid orders wait in \`${name}\``,
    'it never had {}',
  );
}

function nothingIsWiped({ history }: Seen): Finding {
  const wiped = QUEUES.flatMap((name) => copiesIn(history, name)).filter(
    ({ ended }) => ended?.reason === 'purged' || ended?.reason === 'queue-deleted',
  );
  return none(
    wiped.map(({ message }) => idOf(message)),
    'no queue is purged or deleted with orders in it',
    'one had {}',
  );
}

function keepsItsId({ history }: Seen): Finding {
  const charges = chargesIn(history).map((charge) => ({ order: idOf(charge), id: charge.info.properties.messageId }));
  const changed = charges.filter(({ order, id }) => charges.some((other) => other.order === order && other.id !== id));
  return none(
    changed.map(({ order }) => order),
    'an order that is announced twice has one message id',
    'it changed for {}',
  );
}

function holdsFew({ history }: Seen, service: string): Finding {
  const expected = `\`${service}\` is never given more than ${MOST_HELD.toLocaleString('en-US')} orders at once`;
  const greedy = [...history.consumers.values()].find(
    ({ actor, info }) => isBy(service, actor) && (info.prefetch === 0 || info.prefetch > MOST_HELD),
  );
  if (!greedy) return met(expected);
  const { prefetch } = greedy.info;
  return missed({ expected, seen: prefetch ? `a prefetch of ${prefetch}` : 'a consumer with no prefetch of its own' });
}

/** The alarms are what keeps a backlog from crashing the node. */
function keepsItsAlarms({ history }: Seen): Finding[] {
  const limits = history.events.filter((event) => event.type === 'alarm-limit-set');
  const last = (resource: string) => limits.findLast((event) => event.resource === resource)?.bytes;
  const judge = (isSafe: boolean, expected: string, seen: string) =>
    isSafe ? met(expected) : missed({ expected, seen });
  const [disk = LEAST_FREE_DISK_BYTES, memory = MOST_MEMORY_BYTES] = [last('disk'), last('memory')];
  return [
    judge(disk >= LEAST_FREE_DISK_BYTES, 'the disk alarm keeps at least 50 MB free', 'a lower limit'),
    judge(memory <= MOST_MEMORY_BYTES, 'the memory alarm comes at 6 GB at the latest', 'a higher watermark'),
  ];
}

export function lastingChecks(seen: Seen): Finding[] {
  const { program, unpaid } = seen;
  const charged = unpaid.filter((order) => !isDeclined(order));
  const [toPack, noun] = [toServe(seen).map(paid), 'order'];
  const confirmed = { noun, confirmed: true };
  return [
    ...QUEUES.map((name) => keepsMessages(seen, name)),
    ...QUEUES.map((name) => outlivesRestart(seen, name)),
    nothingIsWiped(seen),
    passesThrough(seen, 'packing', idsOf(toPack)),
    passesThrough(seen, 'receipts', idsOf(toEmail(seen))),
    waitsBeforeRetry(seen),
    ...retriesOnlyWhenBusy(seen),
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
    ...SERVICES.map((service) => holdsFew(seen, service)),
    keepsItsId(seen),
    ...keepsItsAlarms(seen),
  ];
}
