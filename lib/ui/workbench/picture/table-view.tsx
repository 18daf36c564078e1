import { memo } from 'react';
import { departuresFrom, factsOf } from '../../../grader/explain/queue-facts.ts';
import { formatClock } from '../../../grader/explain/words.ts';
import { delayedIn, type QueueState } from '../../../grader/history/broker-state.ts';
import { formatCount } from '../../../words/counted.ts';
import { roleOf } from './cluster-view.tsx';
import { bindingLabel, turnedAwayAt } from './graph.ts';
import { isDown } from './queue-card.tsx';
import { alarmOn, type Scene } from './scene.ts';
import styles from './table-view.module.css';

type Row = [key: string | number, name: string, ...cells: string[]];

function Table({ caption, columns, rows }: { caption: string; columns: string[]; rows: Row[] }) {
  if (rows.length === 0) return null;
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([key, name, ...cells]) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            {columns.slice(1).map((column, index) => (
              <td key={column}>{cells[index] || '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function describeQueue(queue: QueueState, scene: Scene): string[] {
  const { info, ready, unacked } = queue;
  const { deadLetterExchange } = info.settings;
  const expiresAt = ready[0]?.copy.began.expiresAt ?? null;
  const { nodes } = scene.brokerState;
  const delayed = delayedIn(queue);
  const notes = [
    delayed > 0 && `${formatCount(delayed)} delayed`,
    ...factsOf(info, info.settings),
    deadLetterExchange !== undefined && `dead letters to ${deadLetterExchange || 'the default exchange'}`,
    expiresAt !== null && `head expires at ${formatClock(expiresAt)}`,
    ...nodes.map((node) => nodes.length > 1 && roleOf(queue, node) && `node ${node.node} ${roleOf(queue, node)}`),
    isDown(queue, scene) && 'unavailable',
  ];
  return [
    info.type,
    formatCount(ready.length - delayed),
    formatCount(unacked.length),
    notes.filter(Boolean).join(', '),
  ];
}

function queueRows(scene: Scene): Row[] {
  const { replay, brokerState, eventCount } = scene;
  return [...replay.graph.places.values()]
    .filter(({ queues }) => queues.some(({ began }) => began.id < eventCount))
    .map(({ name, queues }) => {
      const queue = brokerState.queues.find(({ info }) => info.name === name);
      const gone = departuresFrom(queues, eventCount).map(({ count, fate }) => `${formatCount(count)} ${fate}`);
      const refused = turnedAwayAt(replay.graph, `queue:${name}`, eventCount).length;
      if (refused > 0) gone.push(`${formatCount(refused)} refused`);
      return [name, name, ...(queue ? describeQueue(queue, scene) : ['', '', '', 'deleted']), gone.join(', ')];
    });
}

function exchangeRows({ replay, brokerState, eventCount }: Scene): Row[] {
  return [...replay.graph.places.values()].flatMap(({ lane, name }): Row[] => {
    const type = brokerState.exchanges.find(({ info }) => info.name === name)?.info.type;
    if (lane !== 'exchange' || (!type && name !== '' && !name.startsWith('amq.'))) return [];
    const routes = brokerState.bindings
      .filter(({ info }) => info.source === name)
      .map(({ info }) => `${bindingLabel(info) || 'no key'} → ${info.destination}`);
    const unroutable = turnedAwayAt(replay.graph, `exchange:${name}`, eventCount).length;
    const routing = name === '' ? 'every queue, by its name' : routes.join('; ');
    return [[name, name || '(default)', type ?? 'built in', routing, formatCount(unroutable)]];
  });
}

/** All that the pictures show, as text. */
export const TableView = memo(function TableView({ scene }: { scene: Scene }) {
  const { nodes, queues, connections, blocks } = scene.brokerState;
  const blocked = new Set(blocks.map(({ began }) => began.connection));
  const consumers = queues.flatMap(({ info: queue, consumers, unacked }) =>
    consumers.map(({ info, actor }): Row => {
      const held = unacked.filter(({ delivery }) => delivery?.consumer === info.id).length;
      return [
        info.id,
        actor,
        queue.name,
        info.autoAck ? 'automatic' : 'manual',
        String(info.prefetch || 'no limit'),
        formatCount(held),
      ];
    }),
  );
  const nodeRows = nodes.map(({ node, status }): Row => {
    const clients = connections
      .filter(({ began }) => began.node === node)
      .map(({ id, actor }) => (blocked.has(id) ? `${actor} (blocked)` : actor));
    const state = alarmOn(scene.brokerState, node) || (status === 'killed' ? 'crashed' : status);
    return [node, `node ${node}`, state, clients.join(', ')];
  });
  return (
    <div className={styles.tables}>
      <Table
        caption="Queues"
        columns={['Queue', 'Type', 'Ready', 'Unacked', 'Flags and limits', 'Gone']}
        rows={queueRows(scene)}
      />
      <Table caption="Exchanges" columns={['Exchange', 'Type', 'Bindings', 'Unroutable']} rows={exchangeRows(scene)} />
      <Table caption="Consumers" columns={['Program', 'Queue', 'Acks', 'Prefetch', 'Holds']} rows={consumers} />
      <Table caption="Nodes" columns={['Node', 'Status', 'Connected']} rows={nodeRows} />
    </div>
  );
});
