// Where messages can go in a figure, and where they have just gone.
import type { BrokerEvent } from '../../broker/events.ts';
import { messageOf } from '../../grader/explain/describe-event.ts';
import type { CopyRecord, MessageRecord } from '../../grader/history/records.ts';
import type { Outgoing } from '../../grader/peers/actions.ts';
import { mistakesIn } from '../../lab-format/mistake.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import type { Moment } from '../run/measures.ts';
import { argumentsIn } from '../run/read.ts';
import type { Run } from '../run/run.ts';
import type { MessageEntry } from '../schema/parts.ts';
import { chipOf } from './chips.ts';
import type { Hop, Place, Wire } from './frame.ts';

const addressOf = ({ exchange, routingKey }: Pick<Outgoing, 'exchange' | 'routingKey'>): Place =>
  exchange === '' ? `queue:${routingKey}` : `exchange:${exchange}`;

/** Where the figure says that each client sends. One whose address depends on the message shows once it is used. */
function sendingWires(run: Run): Wire[] {
  const f = run.fields();
  const buttons = f.entries('controls').flatMap((control) => {
    const { entry } = control;
    return entry.is === 'button' ? (control as Fields<typeof entry>).entries('steps') : [];
  });
  const steps = [...f.entries('start'), ...buttons];
  return f.entries('clients').flatMap((client) => {
    const { name } = client.entry;
    const usual: Fields<MessageEntry> | undefined =
      client.inner('publishes') ?? client.inner('consumes')?.inner('forwards');
    const own = steps.filter(({ entry }) => entry.do === 'publish' && entry.client === name) as Fields<MessageEntry>[];
    const wires: Wire[] = [];
    for (const sender of usual ? [usual, ...own] : own) {
      mistakesIn([], () => {
        const exchange = sender.name('exchange') ?? usual?.name('exchange') ?? '';
        const routingKey = exchange === '' ? (sender.name('key') ?? usual?.name('key') ?? '') : '';
        wires.push({ from: `client:${name}`, to: addressOf({ exchange, routingKey }), look: 'plain' });
      });
    }
    return wires;
  });
}

export function wiresAt({ run, state }: Moment, litBindings: number[]): Wire[] {
  const alternates = run
    .fields()
    .entries('exchanges')
    .flatMap((exchange): Wire[] => {
      const alternate = argumentsIn(exchange)['alternate-exchange'];
      return alternate
        ? [{ from: `exchange:${exchange.entry.name}`, to: `exchange:${alternate}`, look: 'dead-letter' }]
        : [];
    });
  const bindings = state.bindings.map(
    ({ info }): Wire => ({
      from: `exchange:${info.source}`,
      to: `queue:${info.destination}`,
      look: litBindings.includes(info.id) ? 'lit' : 'plain',
    }),
  );
  const deadLetters = state.queues.flatMap(({ info: { name, settings } }): Wire[] => {
    const { deadLetterExchange: exchange, deadLetterRoutingKey: routingKey = name } = settings;
    return exchange === undefined
      ? []
      : [{ from: `queue:${name}`, to: addressOf({ exchange, routingKey }), look: 'dead-letter' }];
  });
  const deliveries = run.clients.flatMap(({ name, consumer, status }): Wire[] => {
    const look = status === 'connected' || status === 'stopping' ? 'plain' : 'idle';
    return consumer ? [{ from: `queue:${consumer.terms.queue}`, to: `client:${name}`, look }] : [];
  });
  return [...sendingWires(run), ...alternates, ...bindings, ...deadLetters, ...deliveries];
}

const senderOf = ({ death, published }: MessageRecord): Place =>
  death ? `queue:${death.queue.info.name}` : `client:${published.actor}`;

/** The default exchange is not drawn, so a message goes through it straight to its queue. */
const routerOf = (message: MessageRecord): Place =>
  message.info.exchange === '' ? senderOf(message) : `exchange:${message.info.exchange}`;

function holderOf({ history }: Run, copy: CopyRecord, before: BrokerEvent): Place {
  const delivery = copy.events.findLast((event) => event.type === 'delivered' && event.id <= before.id);
  return `client:${delivery?.type === 'delivered' ? history.connections.get(delivery.connection)?.actor : ''}`;
}

/** The places that the event takes its message through. `undefined` is its end. */
function journeyOf(run: Run, event: BrokerEvent, message: MessageRecord): (Place | undefined)[] {
  const { history } = run;
  if (event.type === 'published' || event.type === 'dead-letter-published')
    return [senderOf(message), routerOf(message)];
  if (event.type === 'unroutable') return [routerOf(message), event.returned ? senderOf(message) : undefined];
  if (event.type === 'refused')
    return [routerOf(message), `queue:${history.queues.get(event.queue)?.info.name}`, undefined];
  const copy = 'copy' in event && history.copies.get(event.copy);
  if (!copy) return [];
  const queue: Place = `queue:${copy.queue.info.name}`;
  switch (event.type) {
    case 'enqueued':
      return [
        routerOf(message),
        ...event.route.map((id): Place => `exchange:${history.bindings.get(id)?.info.source}`),
        queue,
      ];
    case 'delivered':
      return [queue, holderOf(run, copy, event)];
    case 'read':
      return [queue, `client:${history.consumers.get(event.consumer)?.actor}`];
    case 'requeued':
      return [holderOf(run, copy, event), queue];
    case 'removed':
      if (event.reason === 'rejected')
        return [holderOf(run, copy, event), event.fate === 'dropped' ? undefined : queue];
      return event.fate === 'acked' || event.fate === 'dead-lettered' ? [] : [queue, undefined];
    default:
      return [];
  }
}

export function hopsOf(run: Run, event: BrokerEvent): Hop[] {
  const message = messageOf(run.history, event);
  if (!message) return [];
  const places = journeyOf(run, event, message);
  return places.slice(1).flatMap((to, index) => {
    const from = places[index];
    return from && from !== to ? { chip: chipOf(run, message), from, to } : [];
  });
}

/** For a message that a client has sent, which shows a wire that the figure could not foretell. */
export function wireUsedBy(event: BrokerEvent): Wire[] {
  return event.type === 'published'
    ? [{ from: `client:${event.actor}`, to: addressOf(event.message), look: 'plain' }]
    : [];
}
