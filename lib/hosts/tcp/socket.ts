import type { Socket } from 'node:net';
import { acceptConnection } from '../../amqp/server.ts';
import type { Broker } from '../../broker/broker.ts';
import type { Pacer } from './pacer.ts';

/** With this much unread, a client's consumers are passed over. */
const PAUSE_DELIVERIES_BYTES = 1024 * 1024;
/** With this much, its requests are not read either, since their answers would pile up. */
const PAUSE_READING_BYTES = 32 * 1024 * 1024;
const LINGER_MS = 5000;

/** Joins one socket to the broker. */
export function serveSocket(broker: Broker, pacer: Pacer, node: number, socket: Socket): void {
  const reasonsToPause = new Set<'unread' | 'backlog'>();
  const pauseReading = (reason: 'unread' | 'backlog', pause: boolean) => {
    if (pause) reasonsToPause.add(reason);
    else reasonsToPause.delete(reason);
    if (reasonsToPause.size > 0) socket.pause();
    else socket.resume();
  };
  const { localAddress = '', localPort = 0, remoteAddress = '', remotePort = 0 } = socket;
  socket.on('error', () => socket.destroy());
  const connection = pacer.run(() =>
    acceptConnection(broker, {
      node,
      actor: 'client',
      address: { host: localAddress, port: localPort, peerHost: remoteAddress, peerPort: remotePort },
      allocate: Buffer.allocUnsafe,
      clock: pacer.realClock,
      send(bytes) {
        if (!socket.writable) return;
        socket.write(bytes);
        if (socket.writableLength > PAUSE_DELIVERIES_BYTES) connection?.pauseDeliveries();
        if (socket.writableLength > PAUSE_READING_BYTES) pauseReading('unread', true);
      },
      close(how) {
        if (how === 'reset' && !socket.destroyed) socket.resetAndDestroy();
        else socket.setTimeout(LINGER_MS, () => socket.destroy()).end();
      },
      throttle: (stop) => pauseReading('backlog', stop),
    }),
  );
  if (!connection) {
    socket.resetAndDestroy();
    return;
  }
  socket.on('data', (chunk) => {
    // A plain view, because slicing a Buffer is several times slower.
    const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
    try {
      pacer.run(() => connection.receive(bytes));
    } catch (error) {
      console.error('warren broker: closed a connection after an internal error:', error);
      socket.destroy();
    }
  });
  socket.on('drain', () => {
    pauseReading('unread', false);
    pacer.run(() => connection.resumeDeliveries());
  });
  socket.on('close', () => pacer.run(() => connection.socketClosed()));
}
