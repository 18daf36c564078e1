/** Turning a message into its dead letter, and sending that on. */

import type { Core } from './core.ts';
import { AmqpError } from './errors.ts';
import type { DeathReason } from './events.ts';
import { type Field, integerOf, longField, sortedTable, type Table, textField, textOf } from './fields.ts';
import { type Death, describeMessage, type Message } from './message.ts';
import type { Queue } from './queues/queue.ts';
import type { Exchange } from './routing/exchanges.ts';
import { route, type Target } from './routing/route.ts';

/** RabbitMQ's own guess at the size of a header that it has not encoded yet. */
const BYTES_PER_HEADER = 100;

/** Without the broker's own headers, which it adds only on delivery. */
export const publishedPropertyBytes = ({ propertyBytes, deaths }: Message) =>
  propertyBytes - (deaths.length > 0 ? BYTES_PER_HEADER : 0);

/** Stands for the copy that a refused message never became. Ids start at 1. */
export const NO_COPY = 0;

function deathField({ queue, reason, count, exchange, routingKeys, firstAtSeconds, ttlMs }: Death): Field {
  const entry = new Map<string, Field>();
  if (ttlMs !== undefined) entry.set('original-expiration', textField(String(ttlMs)));
  entry.set('count', longField(count)).set('reason', textField(reason)).set('queue', textField(queue));
  entry.set('time', { type: 'timestamp', value: BigInt(firstAtSeconds) }).set('exchange', textField(exchange));
  return { type: 'table', value: entry.set('routing-keys', { type: 'array', value: routingKeys.map(textField) }) };
}

function readDeath(entry: Table): Death {
  const keys = entry.get('routing-keys');
  const expiration = textOf(entry.get('original-expiration'));
  const time = entry.get('time');
  return {
    queue: textOf(entry.get('queue')) ?? '',
    reason: (textOf(entry.get('reason')) ?? 'rejected') as DeathReason,
    count: integerOf(entry.get('count')) ?? 1,
    exchange: textOf(entry.get('exchange')) ?? '',
    routingKeys: keys?.type === 'array' ? keys.value.map((key) => textOf(key) ?? '') : [],
    firstAtSeconds: time?.type === 'timestamp' ? Number(time.value) : 0,
    ttlMs: expiration === undefined ? undefined : Number(expiration),
  };
}

function earlierDeaths(core: Core, message: Message): readonly Death[] {
  const header = message.properties.headers?.get('x-death');
  if (message.deaths.length > 0 || !core.release.continuesClientDeaths || header?.type !== 'array') {
    return message.deaths;
  }
  return header.value.flatMap((entry) => (entry.type === 'table' ? [readDeath(entry.value)] : []));
}

/** Each BCC key hides one routing key that equals it, from the front. */
function visibleKeys({ routingKeys, hiddenKeys }: Message): string[] {
  const toHide = new Map<string, number>();
  for (const key of hiddenKeys) toHide.set(key, (toHide.get(key) ?? 0) + 1);
  return routingKeys.filter((key) => {
    const count = toHide.get(key) ?? 0;
    toHide.set(key, count - 1);
    return count <= 0;
  });
}

const summary = (which: 'first' | 'last', queue: string, reason: string, exchange: string): [string, Field][] => [
  [`x-${which}-death-queue`, textField(queue)],
  [`x-${which}-death-reason`, textField(reason)],
  [`x-${which}-death-exchange`, textField(exchange)],
];

/** Builds the dead letter and records its publication. `from` is the copy that died. */
export function createDeadLetter(core: Core, source: Queue, message: Message, reason: DeathReason, from: number) {
  const { deadLetterExchange = '', deadLetterRoutingKey } = source.settings;
  const before = earlierDeaths(core, message);
  const repeated = before.find((death) => death.queue === source.name && death.reason === reason);
  const latest: Death = repeated
    ? { ...repeated, count: repeated.count + 1 }
    : {
        queue: source.name,
        reason,
        count: 1,
        exchange: message.exchange,
        routingKeys: visibleKeys(message),
        firstAtSeconds: Math.floor(core.wallMs / 1000),
        ttlMs: message.ttlMs,
      };
  const deaths = [latest, ...before.filter((death) => death !== repeated)];
  const { expiration: _spent, ...properties } = message.properties;
  properties.headers = sortedTable([
    ...(properties.headers ?? []),
    ['x-death', { type: 'array', value: deaths.map(deathField) }],
    ...(before.length === 0 ? summary('first', source.name, reason, message.exchange) : []),
    ...(core.release.lastDeathHeaders ? summary('last', source.name, reason, message.exchange) : []),
  ]);
  const letter: Message = {
    ...message,
    id: ++core.lastId.message,
    exchange: deadLetterExchange,
    routingKeys: deadLetterRoutingKey === undefined ? message.routingKeys : [deadLetterRoutingKey],
    properties,
    propertyBytes: message.propertyBytes + (before.length === 0 ? BYTES_PER_HEADER : 0),
    ttlMs: undefined,
    deaths,
  };
  letter.event = core.log.emit?.(
    { type: 'dead-letter-published', message: describeMessage(letter), from },
    source.node,
  );
  return letter;
}

/** A loop is one in which the letter returns to a queue without any client having rejected it on the way. */
function wouldLoop({ deaths }: Message, target: Queue): boolean {
  for (const death of deaths) {
    if (death.reason === 'rejected') return false;
    if (death.queue === target.name) return true;
  }
  return false;
}

/** What would crash a publisher's channel has nobody to tell here, and leads nowhere. */
function routeOrDrop(core: Core, exchange: Exchange, letter: Message): Target[] {
  try {
    return route(core, exchange, letter);
  } catch (error) {
    if (error instanceof AmqpError) return [];
    throw error;
  }
}

export function routeDeadLetter(core: Core, letter: Message) {
  const exchange = core.exchanges.get(letter.exchange);
  const reached = exchange ? routeOrDrop(core, exchange, letter) : [];
  const targets: Target[] = reached.filter(({ queue }) => !wouldLoop(letter, queue));
  const problem = !exchange ? 'no-exchange' : reached.length > 0 ? 'dead-letter-cycle' : 'no-binding';
  return { targets, problem } as const;
}

/** At most once: nobody waits to hear whether the letter arrived. */
export function sendDeadLetter(core: Core, source: Queue, letter: Message): void {
  const { targets, problem } = routeDeadLetter(core, letter);
  if (targets.length === 0) {
    const body = { type: 'unroutable', message: letter.id, reason: problem, returned: false } as const;
    core.log.emit?.(body, source.node, letter.event);
  }
  for (const { queue, bindings } of targets) {
    core.later(() => {
      core.log.follow(letter.event);
      queue.publish({ message: letter, bindings, publisher: null, receipt: null });
    });
  }
}
