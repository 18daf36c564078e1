import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { frameCutter } from '../../lib/authoring/real-broker/frames.ts';

/**
 * Stands between a program and a broker on loopback. `rule(name, cut)` is asked about each frame, by its method's name,
 * and may return milliseconds to hold it for. Nothing overtakes a frame that is held. `cut()` resets both sides.
 */
export async function faultyProxy(brokerPort, rule) {
  const server = createServer({ noDelay: true }, (client) => {
    const broker = connect({ host: '127.0.0.1', port: brokerPort, noDelay: true });
    const cut = () => [client, broker].map((socket) => socket.destroyed || socket.resetAndDestroy());
    for (const [from, to] of [
      [client, broker],
      [broker, client],
    ]) {
      const cutIntoFrames = frameCutter();
      let line = Promise.resolve();
      const afterwards = (ms, action) => {
        const due = ms > 0 && new Promise((wake) => setTimeout(wake, ms));
        line = Promise.all([line, due]).then(action);
      };
      from.on('data', (chunk) => {
        for (const { bytes, frame } of cutIntoFrames(chunk)) {
          const name = `${from === client ? 'sent' : 'heard'} ${frame?.method?.name}`;
          afterwards(rule(name, cut) ?? 0, () => to.writable && to.write(bytes));
        }
      });
      from.on('close', () => afterwards(0, () => to.end())).on('error', () => {});
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => server.close() };
}
