// AMQP frames on a plain socket, with none of a client's good manners. Methods have amqplib's names.
import net from 'node:net';
import { defs } from './client.mjs';

export const PROTOCOL_HEADER = Buffer.from('AMQP\x00\x00\x09\x01', 'latin1');
export const FRAME = { method: 1, header: 2, body: 3, heartbeat: 8 };
const FRAME_OVERHEAD_BYTES = 8;
const CARRIES_CONTENT = new Set(['BasicDeliver', 'BasicGetOk', 'BasicReturn']);

export const START_OK = {
  clientProperties: {
    capabilities: { consumer_cancel_notify: true, authentication_failure_close: true, 'basic.nack': true },
  },
  mechanism: 'PLAIN',
  response: Buffer.from('\0guest\0guest'),
  locale: 'en_US',
};
export const TUNE_OK = { channelMax: 2047, frameMax: 131072, heartbeat: 0 };
export const GOODBYE = { replyCode: 200, replyText: '', classId: 0, methodId: 0 };

export function frame(type, channel, payload, end = 0xce) {
  const bytes = Buffer.alloc(payload.length + FRAME_OVERHEAD_BYTES, end);
  bytes.writeUInt8(type);
  bytes.writeUInt16BE(channel, 1);
  bytes.writeUInt32BE(payload.length, 3);
  Buffer.from(payload).copy(bytes, 7);
  return bytes;
}

export const methodFrame = (channel, name, fields = {}) => defs.encodeMethod(defs[name], channel, { ...fields });
export const headerFrame = (channel, size, properties = {}) =>
  defs.encodeProperties(defs.BasicProperties, channel, size, properties);

export function publishFrames(channel, fields, body, properties, frameMax = TUNE_OK.frameMax) {
  const content = Buffer.from(body);
  const frames = [methodFrame(channel, 'BasicPublish', fields), headerFrame(channel, content.length, properties)];
  const room = frameMax - FRAME_OVERHEAD_BYTES;
  for (let at = 0; at < content.length; at += room) {
    frames.push(frame(FRAME.body, channel, content.subarray(at, at + room)));
  }
  return Buffer.concat(frames);
}

/** Turns frames into events: `{channel, method, fields}`, with the content of methods that carry one. */
function assembler(emit) {
  const unfinished = new Map();
  return (type, channel, payload) => {
    if (type === FRAME.heartbeat) return emit({ channel, method: 'Heartbeat' });
    if (type === FRAME.method) {
      const id = payload.readUInt32BE(0);
      const event = { channel, method: defs.info(id).name, fields: defs.decode(id, payload.subarray(4)) };
      return CARRIES_CONTENT.has(event.method) ? unfinished.set(channel, event) : emit(event);
    }
    const event = unfinished.get(channel);
    if (type === FRAME.header) {
      event.missingBytes = Number(payload.readBigUInt64BE(4));
      event.propertyBytes = payload.subarray(12);
      event.properties = defs.decode(defs.BasicProperties, event.propertyBytes);
      event.bodyFrames = [];
    } else {
      event.bodyFrames.push(payload);
      event.missingBytes -= payload.length;
    }
    if (event.missingBytes > 0) return;
    unfinished.delete(channel);
    emit({ ...event, content: Buffer.concat(event.bodyFrames) });
  };
}

/** Connects and reports what arrives. The last event is `SocketClosed`, with any bytes that made no frame. */
export function openWire(url, emit, signal) {
  const { hostname, port } = new URL(url);
  const socket = net.connect({ host: hostname, port: Number(port || 5672), noDelay: true, signal });
  const onFrame = assembler(emit);
  let unread = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    while (unread.length >= FRAME_OVERHEAD_BYTES) {
      const length = unread.readUInt32BE(3) + FRAME_OVERHEAD_BYTES;
      if (unread.length < length) break;
      const bytes = unread.subarray(0, length);
      unread = unread.subarray(length);
      onFrame(bytes[0], bytes.readUInt16BE(1), bytes.subarray(7, -1));
    }
  });
  socket.on('error', () => {}); // 'close' follows
  socket.on('close', () => emit({ channel: 0, method: 'SocketClosed', unread }));

  function write(bytes) {
    if (!socket.writableCorked) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    socket.write(bytes);
  }
  return {
    write,
    send: (channel, name, fields) => write(methodFrame(channel, name, fields)),
    destroy: () => socket.destroy(),
  };
}
