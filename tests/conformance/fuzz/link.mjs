// A connection for the fuzzer: any method on any channel, and every outcome as a value.
import { sleep } from '../lib/sleep.mjs';
import { GOODBYE, openWire, PROTOCOL_HEADER, START_OK, TUNE_OK } from '../lib/wire.mjs';

const REPLY_TIMEOUT_MS = 15_000;
const UNSOLICITED = new Set(['BasicDeliver', 'BasicCancel', 'BasicReturn', 'BasicAck', 'BasicNack']);

export class NoReply extends Error {}

export async function until(check, what) {
  const deadline = Date.now() + REPLY_TIMEOUT_MS;
  while (!check()) {
    if (Date.now() > deadline) throw new NoReply(`waited in vain for ${what}`);
    await sleep(1);
  }
}

/** Every close resolves the calls that wait to `{method: 'Closed', reason}`; only silence rejects them. */
export class Link {
  closed;
  #wire;
  #channels = new Map();
  #lastNumber = 0;
  #onClose;
  #control;

  static async open(url, onClose = () => {}) {
    const link = new Link(url, onClose);
    await link.#control.reply('the protocol header');
    await link.#control.call('ConnectionStartOk', START_OK);
    link.#control.send('ConnectionTuneOk', TUNE_OK);
    await link.#control.call('ConnectionOpen', { virtualHost: '/' });
    if (link.closed) throw new Error(`cannot connect to ${url}`);
    return link;
  }

  constructor(url, onClose) {
    this.#onClose = onClose;
    this.#wire = openWire(url, (event) => this.#receive(event));
    this.#control = this.#add(0, () => {});
    this.#wire.write(PROTOCOL_HEADER);
  }

  /** Numbers are never used twice, so a late frame cannot reach the wrong channel. */
  async channel(onEvent = () => {}) {
    const channel = this.#add(++this.#lastNumber, onEvent);
    channel.closed = this.closed;
    await channel.call('ChannelOpen', { outOfBand: '' });
    return channel;
  }

  async close() {
    const reply = await this.#control.call('ConnectionClose', GOODBYE);
    this.destroy();
    return reply;
  }

  destroy() {
    this.#end({ closed: 'connection' });
    this.#wire.destroy();
  }

  #add(number, onEvent) {
    const channel = new Channel(this.#wire, number, onEvent);
    this.#channels.set(number, channel);
    return channel;
  }

  #end(reason) {
    this.closed ??= reason;
    for (const channel of this.#channels.values()) channel.end(reason);
  }

  #receive(event) {
    if (this.closed || event.method === 'Heartbeat') return;
    if (event.method !== 'ConnectionClose' && event.method !== 'SocketClosed') {
      this.#channels.get(event.channel).receive(event);
      return;
    }
    if (event.fields) this.#wire.send(0, 'ConnectionCloseOk');
    this.#end(describeClose('connection', event.fields));
    this.#onClose(this.closed);
  }
}

function describeClose(closed, fields) {
  if (!fields) return { closed: 'socket' };
  return { closed, code: fields.replyCode, text: fields.replyText, method: `${fields.classId}.${fields.methodId}` };
}

class Channel {
  closed;
  #wire;
  #onEvent;
  #waiting = [];

  constructor(wire, number, onEvent) {
    this.#wire = wire;
    this.number = number;
    this.#onEvent = onEvent;
  }

  write(bytes) {
    if (!this.closed) this.#wire.write(bytes);
  }

  send(method, fields) {
    if (!this.closed) this.#wire.send(this.number, method, fields);
  }

  call(method, fields) {
    this.send(method, fields);
    return this.reply(method);
  }

  /** Resolves once the broker has dealt with everything sent on this channel. */
  ping() {
    return this.call('ExchangeDeclare', { exchange: 'amq.direct', passive: true });
  }

  reply(to) {
    if (this.closed) return Promise.resolve({ method: 'Closed', reason: this.closed });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new NoReply(`no reply to ${to}`)), REPLY_TIMEOUT_MS);
      this.#waiting.push((event) => {
        clearTimeout(timer);
        resolve(event);
      });
    });
  }

  end(reason) {
    this.closed ??= reason;
    for (const resolve of this.#waiting.splice(0)) resolve({ method: 'Closed', reason });
  }

  receive(event) {
    if (this.closed) return;
    if (event.method === 'ChannelClose') {
      this.send('ChannelCloseOk');
      this.end(describeClose('channel', event.fields));
      this.#onEvent({ method: 'Closed', reason: this.closed });
    } else if (UNSOLICITED.has(event.method) || this.#waiting.length === 0) this.#onEvent(event);
    else this.#waiting.shift()(event);
    if (event.method === 'ChannelCloseOk') this.end({ closed: 'channel' });
  }
}
