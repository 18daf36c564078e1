// What is shown of each queue, client and node, and of an opened message.

import type { BindingInfo, PlainValue } from '../../broker/events.ts';
import { decodeText } from '../../broker/text.ts';
import type { Tone } from '../../grader/explain/explanation.ts';
import { factsOf, PLACE_NAMES } from '../../grader/explain/queue-facts.ts';
import { formatValue } from '../../grader/explain/words.ts';
import type { CopyState } from '../../grader/history/broker-state.ts';
import type { CopyRecord } from '../../grader/history/records.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import { capitalised } from '../../words/capitalised.ts';
import type { ClientStatus, FigureClient } from '../run/client.ts';
import { isBlocked, type Moment } from '../run/measures.ts';
import type { Run } from '../run/run.ts';
import type { ClientEntry, QueueEntry } from '../schema/parts.ts';
import { chipOf, copyChip, waitingChip } from './chips.ts';
import type { ClientView, Count, Envelope, NodeView, Note, QueueView } from './frame.ts';

const MOST_CHIPS = 16;
const MOST_BODY_CHARACTERS = 400;

/** The first `always` are shown even at 0. */
const counts = (always: number, ...all: [count: number, label: string, tone: Tone][]): Count[] =>
  all.flatMap(([count, label, tone], index) => (count > 0 || index < always ? { count, label, tone } : []));

function bindingLabel({ source, routingKey, arguments: args }: BindingInfo, run: Run): string {
  const type = run.world.broker.core.exchanges.get(source)?.type;
  if (type === 'fanout') return '';
  if (type === 'x-consistent-hash') return `weight ${routingKey}`;
  if (type !== 'headers') return routingKey || "''";
  const { 'x-match': match = 'all', ...wanted } = args;
  const pairs = Object.entries(wanted).map(([name, value]) => `${name}=${value}`);
  return pairs.join(String(match).startsWith('any') ? ' or ' : ' and ');
}

function storesOf(run: Run, copies: CopyState[], isVersion1: boolean): QueueView['stores'] {
  const store = (name: string, fits: (copy: CopyState) => boolean) => {
    const held = copies.filter(fits);
    return { name, count: held.length, chips: held.slice(0, MOST_CHIPS).map(({ copy }) => copyChip(run, copy)) };
  };
  const usual = [isVersion1 ? 'queue-index' : 'queue-store', 'shared-store'] as const;
  const places = new Set([
    ...usual,
    ...copies.map(({ storage }) => storage.place).filter((place) => place !== 'memory'),
  ]);
  return [
    store('Memory', ({ storage }) => storage.inMemory),
    ...[...places].map((place) => store(capitalised(PLACE_NAMES[place]), ({ storage }) => storage.place === place)),
  ];
}

export function queueView(f: Fields<QueueEntry>, { run, state }: Moment, litBindings: number[]): QueueView {
  const { name, shows } = f.entry;
  const now = state.queues.find(({ info }) => info.name === name);
  const { ready = [], unacked = [], info } = now ?? {};
  const type = info?.type ?? f.text('type') ?? 'classic';
  const shown = type === 'stream' ? ready.slice(-MOST_CHIPS) : ready.slice(0, MOST_CHIPS);
  const count = (kind: string) => run.count(kind, name);
  const absence = count('queue-deleted') > 0 ? 'deleted' : 'not declared';
  const bindings = state.bindings.flatMap(({ info: binding }) => {
    const label = binding.destination === name && bindingLabel(binding, run);
    return label ? { label, isLit: litBindings.includes(binding.id) } : [];
  });
  return {
    name,
    type,
    trouble: info ? (info.placement.available ? undefined : 'unavailable') : absence,
    // What nearly every queue has would only be noise, unless the figure is about it.
    facts: (info ? factsOf(info, info.settings) : []).filter(
      (fact) => (fact !== 'durable' || f.entry.durable !== undefined) && fact !== 'delivery limit 20',
    ),
    bindings,
    chips: shown.map(({ copy }) => waitingChip(run, copy)),
    ready: ready.length,
    maxLength: info?.settings.maxLength,
    counts: counts(
      1,
      [ready.length, type === 'stream' ? 'kept' : 'ready', 'plain'],
      [unacked.length, 'unacked', 'plain'],
      [count('dead-lettered'), 'dead-lettered', 'warn'],
      [count('expired'), 'expired', 'warn'],
      [count('refused'), 'refused', 'warn'],
      [count('dropped'), 'dropped', 'bad'],
      [count('lost'), 'lost', 'bad'],
    ),
    stores: shows === 'storage' ? storesOf(run, [...unacked, ...ready], info?.settings.queueVersion === 1) : undefined,
  };
}

const STATUSES: Record<Exclude<ClientStatus, 'connected'>, Note> = {
  connecting: { text: 'connecting', tone: 'plain' },
  stopping: { text: 'stopping', tone: 'warn' },
  stopped: { text: 'stopped', tone: 'plain' },
  killed: { text: 'dead', tone: 'bad' },
  disconnected: { text: 'offline', tone: 'bad' },
};

function statusOf(client: FigureClient, { run, state }: Moment): Note {
  if (client.isFrozen) return { text: 'frozen', tone: 'bad' };
  if (client.status !== 'connected') return STATUSES[client.status];
  if (isBlocked(client, state)) return { text: 'blocked', tone: 'bad' };
  if (run.world.nodes > 1) return { text: `node ${client.node}`, tone: 'plain' };
  return { text: client.consumer?.held.length === 0 ? 'idle' : '', tone: 'plain' };
}

export function clientView(client: FigureClient, { publishes }: ClientEntry, moment: Moment): ClientView {
  const { run } = moment;
  const { name, publisher, consumer } = client;
  const { sent, resent, nacked, returned } = publisher.counts;
  const { done = 0, failed = 0, repeats = 0, skipped = 0, outOfOrder = 0 } = consumer?.counts ?? {};
  const working = consumer?.working;
  const terms = consumer?.terms;
  // Competing consumers nearly always finish out of order, which matters only to a figure that measures it.
  const { challenge, meters, plots } = run.fields().entry;
  const isAboutOrder = JSON.stringify([challenge.goals, meters, plots]).includes('outOfOrder');
  const sending = counts(
    publishes ? 1 : 0,
    [publishes ? sent : 0, 'sent', 'plain'],
    [resent, 'resent', 'warn'],
    [nacked, 'nacked', 'warn'],
    [returned, 'returned', 'warn'],
    [publisher.overdue, 'unconfirmed', 'warn'],
    [publisher.waiting, 'unsent', 'warn'],
  );
  const receiving = counts(
    1,
    [done, 'done', 'plain'],
    [failed, 'failed', 'warn'],
    [repeats, 'twice', 'bad'],
    [skipped, 'skipped', 'good'],
    [isAboutOrder ? outOfOrder : 0, 'out of order', 'bad'],
  );
  const total = done + failed + skipped;
  return {
    name,
    status: statusOf(client, moment),
    isAway: !client.isRunning || client.status === 'disconnected',
    counts: [...sending, ...(consumer ? receiving : [])],
    consuming: consumer && {
      chips: consumer.held.slice(0, MOST_CHIPS).map(({ copy }) => copyChip(run, copy)),
      held: consumer.held.length,
      prefetch: terms?.autoAck ? 0 : terms?.prefetch,
      work: working && {
        id: String(working.startedAt),
        progress: (run.world.now - working.startedAt) / working.workMs,
      },
      finished: consumer.finished.map(({ copy, outcome }, index, { length }) => ({
        ...copyChip(run, copy),
        id: String(total - length + index),
        outcome: outcome === 'late' && !isAboutOrder ? 'done' : outcome,
      })),
    },
  };
}

export const nodeViews = ({ state }: Moment): NodeView[] =>
  state.nodes.map(({ node, status }) => ({
    node,
    isUp: status === 'running',
    roles: state.queues.flatMap(({ info: { name, type, placement } }) => {
      const { leader, members, behind } = placement;
      if (!members.includes(node) || status !== 'running') return [];
      if (members.length === 1) return `holds ${name}`;
      const copy = type === 'classic' ? 'mirrors' : 'follows';
      return `${node === leader ? 'leads' : behind.includes(node) ? 'is behind on' : copy} ${name}`;
    }),
  }));

const asOnTheWire = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function envelopeOf(run: Run, copy: CopyRecord): Envelope {
  const { exchange, routingKey, properties, body } = copy.message.info;
  const { headers = {}, ...others } = properties;
  const row = (name: string, value: PlainValue): [string, string] => [name, formatValue(value)];
  const text = decodeText(body).trimEnd();
  return {
    copy: copy.id,
    label: chipOf(run, copy.message).label,
    properties: [
      row('exchange', exchange),
      row('routing key', routingKey),
      ...Object.entries(others).flatMap(([name, value]) =>
        value === undefined ? [] : [row(asOnTheWire(name), value)],
      ),
    ],
    headers: Object.entries(headers).map(([name, value]) => row(name, value)),
    body: text.length > MOST_BODY_CHARACTERS ? `${text.slice(0, MOST_BODY_CHARACTERS)}…` : text,
    bytes: body.length,
  };
}
