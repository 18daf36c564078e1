/** The `list_*` commands for what is in the virtual host. */
import { nodeName } from '../cluster.ts';
import type { Core } from '../core.ts';
import { erlangBinary } from '../erlang.ts';
import type { PlainTable, PlainValue } from '../events.ts';
import { sortedKeys, toPlainTable } from '../fields.ts';
import type { Policy } from '../policies/policies.ts';
import type { Copy } from '../queues/copy.ts';
import type { Contents, Queue } from '../queues/queue.ts';
import type { Exchange } from '../routing/exchanges.ts';
import type { ControlCommand, Invocation } from './invocation.ts';
import { type Columns, cell, listing, Printed, print } from './rows.ts';

/** Unlike a queue's arguments, it has binaries for keys and bare text for values. */
function policyCell(definition: PlainTable): Printed {
  const pairs = Object.entries(sortedKeys(definition)).map(([key, value]) => `{${erlangBinary(key)}, ${cell(value)}}`);
  return new Printed(`[${pairs.join(', ')}]`, definition);
}

interface QueueRow extends Contents {
  queue: Queue;
}

/** What a queue that is down cannot report is left empty. */
const ifUp =
  (column: (row: QueueRow) => PlainValue) =>
  (row: QueueRow): PlainValue =>
    row.queue.placement().leader === null ? null : column(row);
const all = ({ ready, unacked, delayed = [] }: QueueRow) => [...ready, ...unacked, ...delayed];
const inMemory = (row: QueueRow) => all(row).filter((copy) => row.queue.storageOf(copy).inMemory);
const persistent = (row: QueueRow) =>
  all(row).filter(({ message }) => row.queue.definition.type !== 'classic' || message.properties.deliveryMode === 2);
const bytes = (copies: Copy[]) => copies.reduce((sum, copy) => sum + copy.bytes, 0);

function members({ queue }: QueueRow, keep: (node: number, behind: boolean, leads: boolean) => boolean): string[] {
  const { members: nodes, behind, leader } = queue.placement();
  return nodes.filter((node) => keep(node, behind.includes(node), node === leader)).map(nodeName);
}

function stateOf({ queue }: QueueRow): string {
  const { leader, available } = queue.placement();
  if (available) return 'running';
  if (leader === null) return 'down';
  return queue.definition.type === 'classic' ? 'syncing' : 'minority';
}

const QUEUE_COLUMNS: Columns<QueueRow> = {
  name: ({ queue }) => queue.name,
  type: ({ queue }) => queue.definition.type,
  state: stateOf,
  durable: ({ queue }) => queue.definition.durable,
  auto_delete: ({ queue }) => queue.definition.autoDelete,
  exclusive: ({ queue }) => queue.definition.owner !== null,
  arguments: ({ queue }) => toPlainTable(queue.definition.arguments),
  policy: ({ queue }) => queue.settings.policy ?? '',
  operator_policy: ({ queue }) => queue.settings.operatorPolicy ?? '',
  effective_policy_definition: ({ queue }) => policyCell(queue.config.applied.definition),
  messages: ifUp((row) => all(row).length),
  messages_ready: ifUp(({ ready }) => ready.length),
  messages_unacknowledged: ifUp(({ unacked }) => unacked.length),
  messages_ram: ifUp((row) => inMemory(row).length),
  messages_persistent: ifUp((row) => (row.queue.definition.durable ? persistent(row).length : 0)),
  message_bytes: ifUp((row) => bytes(all(row))),
  message_bytes_ready: ifUp(({ ready }) => bytes(ready)),
  message_bytes_unacknowledged: ifUp(({ unacked }) => bytes(unacked)),
  message_bytes_ram: ifUp((row) => bytes(inMemory(row))),
  consumers: ifUp(({ queue }) => queue.consumers.size),
  leader: ifUp(({ queue }) => nodeName(queue.node)),
  members: (row) => members(row, () => true),
  online: (row) => members(row, row.queue.core.cluster.isRunning),
};

const mirrors = (row: QueueRow) => members(row, (_node, _behind, leads) => !leads);
const synchronised = (row: QueueRow) => members(row, (_node, behind, leads) => !leads && !behind);
const MIRROR_COLUMNS: Columns<QueueRow> = {
  mirror_pids: mirrors,
  slave_pids: mirrors,
  synchronised_mirror_pids: synchronised,
  synchronised_slave_pids: synchronised,
};

const EXCHANGE_COLUMNS: Columns<Exchange> = {
  name: (exchange) => exchange.name,
  type: (exchange) => exchange.type,
  durable: (exchange) => exchange.durable,
  auto_delete: (exchange) => exchange.autoDelete,
  internal: (exchange) => exchange.internal,
  arguments: (exchange) => toPlainTable(exchange.arguments),
};

const BINDING_KEYS = ['source_name', 'source_kind', 'destination_name', 'destination_kind', 'routing_key', 'arguments'];
const CONSUMER_KEYS = ['queue_name', 'consumer_tag', 'ack_required', 'prefetch_count', 'arguments'];
const POLICY_KEYS = ['vhost', 'name', 'pattern', 'apply-to', 'definition', 'priority'];

/** For rows that are already lists of values, in the order of `keys`. */
function printRows(call: Invocation, keys: string[], rows: PlainValue[][], banner: string): void {
  const columns = Object.fromEntries(keys.map((key, index) => [key, (row: PlainValue[]) => row[index] ?? null]));
  print(call, columns, keys, rows, [banner]);
}

function bindingRows({ queues, exchanges }: Core): PlainValue[][] {
  const implicit = Array.from(queues.keys(), (name) => ['', 'exchange', name, 'queue', name, {}]);
  const explicit = exchanges.bindings().map(({ source, destination, routingKey, arguments: args }) => {
    return [source.name, 'exchange', destination.name, destination.kind, routingKey, toPlainTable(args)];
  });
  return [...implicit, ...explicit];
}

const consumerRows = ({ queues }: Core) =>
  [...queues.values()].flatMap(({ name, consumers }) =>
    Array.from(consumers, (one) => [name, one.tag, !one.autoAck, one.prefetch, toPlainTable(one.arguments)]),
  );

function policyRow(vhost: string, { name, pattern, applyTo, definition, priority }: Policy): PlainValue[] {
  return [vhost, name, pattern, applyTo, JSON.stringify(sortedKeys(definition)), priority];
}

const policyListing = (operator: boolean, what: string): ControlCommand => ({
  usage: '',
  arity: [0, 0],
  run: (call) =>
    printRows(
      call,
      POLICY_KEYS,
      call.core.policies.list(operator).map((policy) => policyRow(call.vhost, policy)),
      `Listing ${what} for vhost "${call.vhost}" ...`,
    ),
});

export const LISTINGS: Record<string, ControlCommand> = {
  list_queues: listing((call) => {
    const { queues, release } = call.core;
    // A mirrored queue with no leader is left out altogether.
    const isListed = (queue: Queue) =>
      !('ha-mode' in queue.config.applied.definition) || queue.placement().leader !== null;
    const rows = [...queues.values()].filter(isListed).map((queue) => ({ queue, ...queue.contents() }));
    const columns = { ...QUEUE_COLUMNS, ...(release.mirroring && MIRROR_COLUMNS) };
    print(call, columns, ['name', 'messages'], rows, [
      'Timeout: 60.0 seconds ...',
      `Listing queues for vhost ${call.vhost} ...`,
    ]);
  }),
  list_exchanges: listing((call) =>
    print(call, EXCHANGE_COLUMNS, ['name', 'type'], call.core.exchanges.all(), [
      `Listing exchanges for vhost ${call.vhost} ...`,
    ]),
  ),
  list_bindings: listing((call) =>
    printRows(call, BINDING_KEYS, bindingRows(call.core), `Listing bindings for vhost ${call.vhost}...`),
  ),
  list_consumers: listing((call) =>
    printRows(call, CONSUMER_KEYS, consumerRows(call.core), `Listing consumers in vhost ${call.vhost} ...`),
  ),
  list_policies: policyListing(false, 'policies'),
  list_operator_policies: policyListing(true, 'operator policy overrides'),
};
