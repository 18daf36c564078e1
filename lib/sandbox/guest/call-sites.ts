// Notes the student's line for each method frame that amqplib sends. The wrappers change nothing that it does.
import { Channel } from 'amqplib-internals/channel.js';
import { Connection } from 'amqplib-internals/connection.js';
import defs from 'amqplib-internals/defs.js';
import type { CallSite } from '../../broker/events.ts';
import { host } from './host.ts';
import type { BrokerSocket } from './node/net.ts';
import { callSite, noteRefusedCall } from './stack.ts';

interface Internals {
  stream: BrokerSocket;
}

interface Frame {
  id?: number;
  channel: number;
  fields: { classId: number; methodId: number };
}

/** A call that waits for an earlier reply is sent long after its line ran. */
const queuedCalls = new WeakMap<object, CallSite | undefined>();
const latestCalls = new Map<string, CallSite | undefined>();

function note({ stream }: Internals, channel: number, method: number, site: CallSite | undefined): void {
  latestCalls.set(`${stream.id} ${channel} ${method}`, site);
  latestCalls.set(`${stream.id} 0 ${method}`, site);
  host.noteCall(stream.id, channel, site?.file ?? '', site?.line ?? 0);
}

export function installCallSites(): void {
  const { sendOrEnqueue } = Channel.prototype;
  const { sendMethod, sendMessage, recvFrame } = Connection.prototype;

  Channel.prototype.sendOrEnqueue = function (method: number, fields: object, reply: unknown) {
    queuedCalls.set(fields, callSite());
    return sendOrEnqueue.call(this, method, fields, reply);
  };

  // Noted after the call, because one that throws has sent nothing. The note still beats its frame across the network.
  Connection.prototype.sendMethod = function (this: Internals, channel: number, method: number, fields: object) {
    const site = queuedCalls.has(fields) ? queuedCalls.get(fields) : callSite();
    const accepted = sendMethod.call(this, channel, method, fields);
    note(this, channel, method, method === defs.ConnectionOpen ? this.stream.site : site);
    return accepted;
  };

  Connection.prototype.sendMessage = function (this: Internals, channel: number, method: number, ...rest: unknown[]) {
    const accepted = sendMessage.call(this, channel, method, ...rest);
    note(this, channel, method, callSite());
    return accepted;
  };

  Connection.prototype.recvFrame = function (this: Internals) {
    const frame: Frame | false = recvFrame.call(this);
    if (frame && (frame.id === defs.ChannelClose || frame.id === defs.ConnectionClose)) {
      const method = frame.fields.classId * 0x10000 + frame.fields.methodId;
      noteRefusedCall(latestCalls.get(`${this.stream.id} ${frame.channel} ${method}`));
    }
    return frame;
  };
}
