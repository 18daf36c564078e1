// A socket for scenarios about the protocol itself: they send any bytes, and read what the broker says.
import { sleep } from './sleep.mjs';
import { openWire, PROTOCOL_HEADER, START_OK, TUNE_OK } from './wire.mjs';

const WAIT_MS = 10_000;

/** The short form of an event, with a message's body. */
function describe({ channel, method, fields, content, unread }) {
  if (method === 'SocketClosed') return unread.length > 0 ? { socketClosedAfter: unread } : 'socket closed';
  if (method === 'Silence' || method === 'Heartbeat') return method.toLowerCase();
  const isClose = method === 'ConnectionClose' || method === 'ChannelClose';
  if (isClose)
    return `${channel} ${method} ${fields.replyCode} ${fields.classId}.${fields.methodId} ${fields.replyText}`;
  if (Object.keys(fields).length === 0 || method.endsWith('OpenOk')) return `${channel} ${method}`;
  return { [`${channel} ${method}`]: fields, body: content?.toString() };
}

export function rawConnection(url, signal) {
  const inbox = [];
  const wire = openWire(url, (event) => inbox.push(event), signal);
  const raw = {
    ...wire,
    /** The next event in full. A closed socket stays the next event. */
    async event() {
      const deadline = Date.now() + WAIT_MS;
      while (inbox.length === 0 && Date.now() < deadline) await sleep(2, signal);
      return inbox[0]?.method === 'SocketClosed' ? inbox[0] : (inbox.shift() ?? { method: 'Silence' });
    },
    next: async () => describe(await raw.event()),
    call(channel, method, fields) {
      wire.send(channel, method, fields);
      return raw.next();
    },
    /** Sends the protocol header and resolves to connection.start. */
    greet() {
      wire.write(PROTOCOL_HEADER);
      return raw.event();
    },
    /** Logs in and tunes. Resolves to the answer to connection.open. */
    async handshake(tuning = {}, virtualHost = '/', login = {}) {
      await raw.greet();
      await raw.call(0, 'ConnectionStartOk', { ...START_OK, ...login });
      wire.send(0, 'ConnectionTuneOk', { ...TUNE_OK, ...tuning });
      return raw.call(0, 'ConnectionOpen', { virtualHost });
    },
    /** A handshake, and channel 1. */
    async open(tuning, login) {
      await raw.handshake(tuning, '/', login);
      await raw.call(1, 'ChannelOpen', { outOfBand: '' });
      return raw;
    },
    /** Asks for a harmless reply on a channel. Resolves to what came before it, or up to a close. */
    async flush(channel = 1) {
      wire.send(channel, 'ExchangeDeclare', { exchange: 'amq.direct', passive: true });
      const seen = [];
      for (;;) {
        const event = await raw.event();
        if (event.method === 'ExchangeDeclareOk') return seen;
        seen.push(describe(event));
        if (/Close$|SocketClosed|Silence/.test(event.method)) return seen;
      }
    },
  };
  return raw;
}
