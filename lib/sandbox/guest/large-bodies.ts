// amqplib copies a whole body into frames at once. For a very large one, that would trip the memory limit before the
// broker could refuse it, so its frames are made one at a time as they are sent. The bytes on the wire are the same.
import { Connection } from 'amqplib-internals/connection.js';
import defs from 'amqplib-internals/defs.js';
import frame from 'amqplib-internals/frame.js';
import { framedLate } from './node/net.ts';

/** The largest message that RabbitMQ 4 takes. */
const LARGE_BYTES = 16 * 1024 * 1024;

export function installLargeBodies(): void {
  const { sendContent } = Connection.prototype;
  Connection.prototype.sendContent = function (channel: number, body: Uint8Array) {
    const most = this.frameMax - defs.FRAME_OVERHEAD;
    if (!(body?.length > LARGE_BYTES && most > 0)) return sendContent.call(this, channel, body);
    const view = body.subarray();
    framedLate.set(view, function* () {
      for (let at = 0; at < view.length; at += most) yield frame.makeBodyFrame(channel, view.subarray(at, at + most));
    });
    this.sentSinceLastCheck = true;
    return this.channels[channel].buffer.write(view);
  };
}
