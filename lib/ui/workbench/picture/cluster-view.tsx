import { Copy, Crown, Hourglass, Inbox, Server, ServerOff, Unplug } from 'lucide-react';
import { memo } from 'react';
import type { NodeState, QueueState } from '../../../grader/history/broker-state.ts';
import { counted } from '../../../words/counted.ts';
import board from './board.module.css';
import styles from './cluster-view.module.css';
import { isDown, TypeBadge } from './queue-card.tsx';
import { alarmOn, type Scene } from './scene.ts';

const ROLE_ICONS = { leader: Crown, 'only copy': Inbox, follower: Copy, mirror: Copy, behind: Hourglass, down: Unplug };

export function roleOf({ info: { placement, type } }: QueueState, { node, status }: NodeState) {
  if (!placement.members.includes(node)) return undefined;
  if (status !== 'running') return 'down';
  if (placement.members.length === 1) return 'only copy';
  if (placement.leader === node) return 'leader';
  if (placement.behind.includes(node)) return 'behind';
  return type === 'classic' ? 'mirror' : 'follower';
}

function NodeHeading({ node: { node, status }, scene }: { node: NodeState; scene: Scene }) {
  const Icon = status === 'running' ? Server : ServerOff;
  const clients = scene.brokerState.connections.filter(({ began }) => began.node === node).map(({ actor }) => actor);
  const alarm = alarmOn(scene.brokerState, node);
  return (
    <th scope="col" data-status={status} data-alarm={alarm || undefined}>
      <Icon size={16} aria-hidden /> Node {node} <small>{alarm || (status === 'killed' ? 'crashed' : status)}</small>
      <span className={styles.clients}>
        {clients.length > 0 ? `${[...new Set(clients)].join(', ')} connected` : 'no clients'}
      </span>
    </th>
  );
}

function summaryOf(queue: QueueState, scene: Scene): string {
  const { members } = queue.info.placement;
  const up = scene.brokerState.nodes.filter(
    ({ node, status }) => members.includes(node) && status === 'running',
  ).length;
  if (!isDown(queue, scene)) return counted(queue.ready.length + queue.unacked.length, 'message');
  return members.length > 1 && up * 2 <= members.length ? `no majority: ${up} of ${members.length} up` : 'unavailable';
}

/** A column a node and a row a queue, with each replica where they cross. */
export const ClusterView = memo(function ClusterView({ scene }: { scene: Scene }) {
  const { nodes, queues } = scene.brokerState;
  return (
    <table className={`${board.board} ${styles.cluster}`}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">Queue</span>
          </th>
          {nodes.map((node) => (
            <NodeHeading key={node.node} node={node} scene={scene} />
          ))}
        </tr>
      </thead>
      <tbody>
        {queues.map((queue) => (
          <tr key={queue.info.id}>
            <th scope="row">
              <b title={queue.info.name}>{queue.info.name}</b>
              <TypeBadge type={queue.info.type} />
              <small data-down={isDown(queue, scene) || undefined}>{summaryOf(queue, scene)}</small>
            </th>
            {nodes.map((node) => {
              const role = roleOf(queue, node);
              const Icon = role && ROLE_ICONS[role];
              const joined = role && queue.info.placement.members.includes(node.node - 1);
              return (
                <td key={node.node} data-status={node.status} data-joined={joined || undefined}>
                  {Icon && (
                    <span className={styles.replica} data-role={role}>
                      <Icon size={14} aria-hidden /> {role}
                    </span>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
        {queues.length === 0 && (
          <tr>
            <th scope="row">
              <small>No queues</small>
            </th>
            {nodes.map(({ node, status }) => (
              <td key={node} data-status={status} />
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
});
