/** Where a client's bytes meet the broker. */
import type { Broker } from '../broker/broker.ts';
import { Connection } from './connection/connection.ts';
import type { Link, ServerConnection } from './connection/link.ts';

export type { Link, ServerConnection };

/** Returns null when the node is down, which a client sees as a refused connection. */
export function acceptConnection(broker: Broker, link: Link): ServerConnection | null {
  if (!broker.isRunning(link.node)) return null;
  const connection = new Connection(broker.core, link);
  return {
    id: connection.id,
    receive: (bytes) => connection.receive(bytes),
    socketClosed: () => connection.socketClosed(),
    pauseDeliveries: () => connection.pauseDeliveries(),
    resumeDeliveries: () => connection.resumeDeliveries(),
  };
}
