/** A connection and its channels as `rabbitmqctl` lists them. */

import type { ChannelReport, SessionReport } from '../../broker/clients.ts';
import type { Channel } from '../channel/channel.ts';
import type { Connection } from './connection.ts';

const FIRST_PORT = 5672;
const LOOPBACK = '127.0.0.1';
/** The ports that an operating system gives to clients. */
const CLIENT_PORTS = { first: 49_152, count: 16_384 };

function stateOf({ state, blocking, core }: Connection): string {
  if (blocking.isBlocked) return 'blocked';
  return state === 'running' && core.alarms.raised.length > 0 ? 'blocking' : state;
}

function reportOnChannel({ number, consuming, publishing }: Channel): ChannelReport {
  const { unacked, prefetch, replies } = consuming;
  return {
    number,
    confirm: publishing.confirms !== null,
    consumers: consuming.queues().length + (replies ? 1 : 0),
    prefetch,
    unacked: unacked.size,
    unconfirmed: publishing.confirms?.waiting ?? 0,
    ...publishing.uncommitted(),
  };
}

export function reportOn(connection: Connection): SessionReport {
  const { id, node, link, terms, channels } = connection;
  const peerPort = CLIENT_PORTS.first + (id % CLIENT_PORTS.count);
  return {
    id,
    node,
    state: stateOf(connection),
    ...(link.address ?? { host: LOOPBACK, port: FIRST_PORT + node - 1, peerHost: LOOPBACK, peerPort }),
    ...terms,
    channels: [...channels.values()].filter(({ isOpen }) => isOpen).map(reportOnChannel),
  };
}
