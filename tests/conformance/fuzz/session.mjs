// The connections, channels and queues of one sequence on one broker, and the barrier between its steps.
import { sleep } from '../lib/sleep.mjs';
import { Deliveries } from './deliveries.mjs';
import { Link, NoReply } from './link.mjs';

const CONNECTION_OF = { a1: 'a', a2: 'a', b1: 'b' };
const MAX_ROUNDS = 200;

export class Session {
  /** What the current step has seen, by channel, consumer or connection. */
  seen = {};
  step = 0;
  /** name → `{label, type, owner, state}` for each queue that may exist. */
  queues = new Map();
  #lanes = new Map();
  #links = new Map();
  #probes = new Map();
  #eventCount = 0;

  constructor({ url, fence, pauseMs }) {
    Object.assign(this, { url, fence, pauseMs });
  }

  note(where, what) {
    this.#eventCount++;
    this.seen[where] ??= [];
    this.seen[where].push(what);
  }

  async link(name) {
    if (this.#links.get(name)?.closed !== undefined) this.#links.delete(name);
    if (!this.#links.has(name)) this.#links.set(name, await Link.open(this.url, (reason) => this.note(name, reason)));
    return this.#links.get(name);
  }

  /** A named channel with what the fuzzer knows of it. One that has closed is opened afresh. */
  async lane(name) {
    const known = this.#lanes.get(name);
    if (known && !known.channel.closed) return known;
    const link = await this.link(CONNECTION_OF[name]);
    const lane = { name, link, deliveries: new Deliveries(), consumers: new Map(), unconfirmed: 0, mode: known?.mode };
    lane.channel = await link.channel((event) => this.#receive(lane, event));
    if (lane.mode) await lane.channel.call(lane.mode);
    this.#lanes.set(name, lane);
    return lane;
  }

  get openLanes() {
    return [...this.#lanes.values()].filter(({ channel }) => !channel.closed);
  }

  #receive(lane, event) {
    const { method, fields } = event;
    if (method === 'BasicDeliver' || method === 'BasicCancel') {
      const { label, noAck } = lane.consumers.get(fields.consumerTag) ?? lane.newestConsumer ?? {};
      const source = `${lane.name} ${label}`;
      if (method === 'BasicDeliver') lane.deliveries.add({ tag: fields.deliveryTag, step: this.step, source, noAck });
      this.note(source, method === 'BasicCancel' ? 'cancelled' : event);
    } else if (method === 'BasicAck' || method === 'BasicNack') {
      lane.unconfirmed--;
      this.note(lane.name, `${method} ${fields.deliveryTag}`);
    } else this.note(lane.name, event.reason ?? (event.content ? event : { [method]: fields }));
  }

  /** A channel for looking at a queue: on its owner's connection if it is exclusive and the owner lives. */
  async probe(queue) {
    const link = queue?.owner && !queue.owner.closed ? queue.owner : await this.link('observer');
    const known = this.#probes.get(link);
    if (known && !known.closed) return known;
    this.#probes.set(link, await link.channel());
    return this.#probes.get(link);
  }

  async #look(name, queue) {
    const { fields, reason } = await (await this.probe(queue)).call('QueueDeclare', { queue: name, passive: true });
    if (reason?.code === 404) this.queues.delete(name);
    // A stream's count comes from statistics that are refreshed every few seconds.
    const counts =
      fields && `${queue.type === 'stream' ? '?' : fields.messageCount} ready, ${fields.consumerCount} consuming`;
    const state = counts ?? (reason.code === 404 ? 'gone' : reason.text);
    // A closed connection's exclusive queue is still locked for a moment.
    if (state !== queue.state || reason?.code === 405) this.#eventCount++;
    queue.state = state;
  }

  async #round() {
    if (this.pauseMs > 0) await sleep(this.pauseMs);
    if ([...this.queues.values()].some(({ type }) => type !== 'classic')) await this.fence.pass();
    for (const [name, queue] of this.queues) await this.#look(name, queue);
    const listening = this.openLanes.filter(({ consumers }) => consumers.size > 0);
    await Promise.all(listening.map(({ channel }) => channel.ping()));
  }

  /** Passes through every queue and consuming channel until two rounds in a row bring nothing new. */
  async settle() {
    const before = [...this.queues.values()].map((queue) => [queue, queue.state]);
    for (let round = 0, quiet = 0; quiet < 2; round++) {
      if (round === MAX_ROUNDS) throw new NoReply('the broker never came to rest');
      const count = this.#eventCount;
      await this.#round();
      quiet = count === this.#eventCount ? quiet + 1 : 0;
    }
    for (const [queue, state] of before) if (queue.state !== state) this.seen[queue.label] = queue.state;
  }

  /** Removes what the sequence made, as far as the broker cooperates. */
  async end(exchanges) {
    try {
      for (const { link } of this.openLanes) await link.close();
      for (const [queue, { owner }] of this.queues)
        if (!owner) await (await this.probe()).call('QueueDelete', { queue });
      for (const exchange of exchanges) await (await this.probe()).call('ExchangeDelete', { exchange });
      for (const link of this.#links.values()) await link.close();
    } finally {
      for (const link of this.#links.values()) link.destroy();
    }
  }
}
