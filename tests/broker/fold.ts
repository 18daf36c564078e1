import { ok } from 'node:assert';
import { describeSettings } from '@/lib/broker/queues/settings.ts';
import { describeBinding, describeExchange, isBuiltIn } from '@/lib/broker/routing/exchanges.ts';

const byId = (a, b) => a.id - b.id;
const byName = (a, b) => (a.name < b.name ? -1 : 1);
const served = (a, b) => b.rank - a.rank || a.order - b.order;

function taken(map, key, event) {
  ok(map.has(key), `${JSON.stringify(event)} refers to something that does not exist`);
  return map.get(key);
}

/** Rebuilds the broker's state from its events alone, and fails on any event that could not have happened. */
export function fold(events) {
  const [queues, copies, consumers, exchanges, bindings] = Array.from({ length: 5 }, () => new Map());
  const [connections, channels, messages, down] = Array.from({ length: 4 }, () => new Set());
  const copyIn = (state, event) => {
    const copy = taken(copies, event.copy, event);
    ok(copy.state === state, `${JSON.stringify(event)} needs a copy that is ${state}`);
    return copy;
  };
  const steps = {
    'node-stopped': (e) => down.add(e.node),
    'node-started': (e) => ok(down.delete(e.node)),
    'connection-opened': (e) => connections.add(e.connection),
    'connection-closed': (e) => ok(connections.delete(e.connection)),
    'channel-opened': (e) => channels.add(`${e.connection}/${e.channel}`),
    'channel-closed': (e) => ok(channels.delete(`${e.connection}/${e.channel}`)),
    'exchange-declared': (e) => exchanges.set(e.exchange.name, e.exchange),
    'exchange-deleted': (e) => ok(exchanges.delete(e.exchange)),
    bound: (e) => bindings.set(e.binding.id, e.binding),
    unbound: (e) => ok(bindings.delete(e.binding)),
    'queue-declared': (e) => queues.set(e.queue.id, { ...e.queue }),
    'queue-settings-changed': (e) => Object.assign(taken(queues, e.queue, e), { settings: e.settings }),
    'queue-placement-changed': (e) => Object.assign(taken(queues, e.queue, e), { placement: e.placement }),
    'queue-deleted'(e) {
      ok(queues.delete(e.queue));
      ok(![...copies.values(), ...consumers.values()].some(({ queue }) => queue === e.queue), 'left something behind');
    },
    'consumer-started': (e) => consumers.set(e.consumer.id, e.consumer),
    'consumer-ended': (e) => ok(consumers.delete(e.consumer)),
    published: (e) => messages.add(e.message.id),
    'dead-letter-published': (e) => ok(messages.add(e.message.id) && !copies.has(e.from)),
    enqueued(e) {
      ok(messages.has(e.message) && queues.has(e.queue), `${JSON.stringify(e)} came from nowhere`);
      copies.set(e.copy, {
        id: e.copy,
        queue: e.queue,
        rank: e.rank,
        order: e.order,
        storage: e.storage,
        state: 'ready',
      });
    },
    stored: (e) => Object.assign(taken(copies, e.copy, e), { storage: e.storage }),
    delivered(e) {
      if (e.consumer !== null) taken(consumers, e.consumer, e);
      copyIn('ready', e).state = 'unacked';
    },
    read: (e) => copyIn('ready', e) && taken(consumers, e.consumer, e),
    requeued: (e) =>
      Object.assign(copyIn('unacked', e), { state: e.readyAt ? 'delayed' : 'ready', order: e.order, rank: e.rank }),
    'delay-ended': (e) => Object.assign(copyIn('delayed', e), { state: 'ready', order: e.order, rank: e.rank }),
    removed: (e) => (e.fate === 'acked' ? copyIn('unacked', e) : taken(copies, e.copy, e)) && copies.delete(e.copy),
  };
  for (const [index, event] of events.entries()) {
    ok(event.id === index && (event.cause ?? -1) < index && event.at >= (events[index - 1]?.at ?? 0));
    steps[event.type]?.(event);
  }
  const contents = (queue, state) =>
    [...copies.values()].filter((copy) => copy.queue === queue.id && copy.state === state);
  const brief = ({ id, storage }) => ({ id, storage });
  return {
    down: [...down].sort(),
    connections: [...connections],
    exchanges: [...exchanges.values()].sort(byName),
    bindings: [...bindings.values()].sort(byId),
    queues: [...queues.values()].map((queue) => ({
      ...queue,
      ready: contents(queue, 'ready').sort(served).map(brief),
      unacked: contents(queue, 'unacked').map(brief).sort(byId),
      delayed: contents(queue, 'delayed').map(brief).sort(byId),
      consumers: [...consumers.values()].filter((consumer) => consumer.queue === queue.id).map(({ id }) => id),
    })),
  };
}

/** The same, read from the broker itself. */
export function inspect({ core }) {
  return {
    down: core.cluster.nodes.filter((node) => !core.cluster.isRunning(node)),
    connections: [...core.sessions].filter(({ state }) => state === 'running').map(({ id }) => id),
    exchanges: core.exchanges
      .all()
      .filter(({ name }) => !isBuiltIn(name))
      .map(describeExchange)
      .sort(byName),
    bindings: core.exchanges.bindings().map(describeBinding).sort(byId),
    queues: [...core.queues.values()].map((queue) => {
      const brief = (copy) => ({ id: copy.id, storage: queue.storageOf(copy) });
      const { ready, unacked, delayed = [] } = queue.contents();
      return {
        ...queue.describe(),
        settings: describeSettings(queue.settings),
        ready: ready.map(brief),
        unacked: unacked.map(brief).sort(byId),
        delayed: delayed.map(brief).sort(byId),
        consumers: [...queue.consumers].map(({ id }) => id),
      };
    }),
  };
}
