// Plays a sequence of operations on a broker and returns what each step observed.
//
// An operation is `[channel, method, fields]`: channels a1 and a2 share a connection, b1 has its own, and methods
// and fields have amqplib's names. `$` starts a name that is private to the play; `$named` is the last server-named
// queue. `pick` chooses among the channel's unacknowledged deliveries or its consumers; `orGetFrom` names a
// queue to get one from if it has none. A channel that closes comes back in the mode (confirm or tx) that it had.
import { randomBytes } from 'node:crypto';
import { normalise } from '../lib/observations.mjs';
import { GOODBYE, publishFrames } from '../lib/wire.mjs';
import { openFence } from './fence.mjs';
import { NoReply, until } from './link.mjs';
import { Session } from './session.mjs';

/** Long enough between barrier rounds for what no barrier can wait for, such as a timer of one millisecond. */
export const PATIENT_MS = 15;
const MOVES_NO_MESSAGE =
  /^(Exchange(Declare|Bind|Unbind|Delete)|Queue(Bind|Unbind)|ConfirmSelect|TxSelect|TxRollback)$/;

/** Sends a method. Resolves to its reply, or to nothing if it has none or closed the channel. */
async function request({ session }, lane, method, fields) {
  if (fields.nowait) {
    lane.channel.send(method, fields);
    await lane.channel.ping();
    return undefined;
  }
  const reply = await lane.channel.call(method, fields);
  if (reply.reason) return undefined;
  const { deliveryTag, messageCount } = reply.fields;
  const isStream = session.queues.get(fields.queue)?.type === 'stream';
  session.seen.reply = reply.content
    ? { deliveryTag, messageCount, message: reply }
    : { [reply.method]: { ...reply.fields, messageCount: isStream ? undefined : messageCount } };
  return reply;
}

async function settleDelivery(play, lane, method, { pick, orGetFrom, ...fields }) {
  if (orGetFrom && lane.deliveries.isEmpty) {
    await HANDLERS.BasicGet(play, lane, 'BasicGet', { queue: orGetFrom });
    await play.session.settle();
  }
  const deliveryTag = fields.deliveryTag ?? lane.deliveries.take(pick, fields.multiple);
  if (deliveryTag === undefined) return 'skipped';
  if (deliveryTag === 0 && fields.multiple) lane.deliveries.clear();
  lane.channel.send(method, { ...fields, deliveryTag });
  await lane.channel.ping();
}

async function selectMode(play, lane, method, fields) {
  await request(play, lane, method, fields);
  lane.mode = lane.channel.closed ? undefined : method;
}

const HANDLERS = {
  BasicAck: settleDelivery,
  BasicNack: settleDelivery,
  BasicReject: settleDelivery,

  async QueueDeclare(play, lane, method, fields) {
    const reply = await request(play, lane, method, fields);
    if (lane.channel.closed || fields.passive) return;
    const name = reply?.fields.queue ?? fields.queue;
    if (fields.queue === '') play.named.push(name);
    if (play.session.queues.has(name)) return;
    play.session.queues.set(name, {
      label: fields.queue === '' ? `named ${play.named.length}` : name,
      type: fields.arguments?.['x-queue-type'] ?? 'classic',
      owner: fields.exclusive ? lane.link : undefined,
    });
  },

  async ExchangeDeclare(play, lane, method, fields) {
    await request(play, lane, method, fields);
    if (!lane.channel.closed && fields.exchange.includes(play.prefix)) play.exchanges.add(fields.exchange);
  },

  ConfirmSelect: selectMode,
  TxSelect: selectMode,

  async BasicPublish(_play, lane, _method, { body, padding = 0, properties, ...fields }) {
    if (lane.mode === 'ConfirmSelect') lane.unconfirmed++;
    lane.channel.write(publishFrames(lane.channel.number, fields, body + '.'.repeat(padding), properties));
    await lane.channel.ping();
    await until(() => lane.unconfirmed <= 0 || lane.channel.closed, 'a confirm');
  },

  async BasicGet(play, lane, method, fields) {
    const reply = await request(play, lane, method, fields);
    if (!reply?.content) return;
    lane.deliveries.add({ tag: reply.fields.deliveryTag, step: play.session.step, source: '', noAck: fields.noAck });
  },

  async BasicConsume(play, lane, method, fields) {
    // Deliveries can come in the same read as the reply that names their consumer.
    lane.newestConsumer = { label: fields.consumerTag || `consumer ${lane.consumers.size}`, noAck: fields.noAck };
    const reply = await request(play, lane, method, fields);
    lane.consumers.set(reply?.fields.consumerTag ?? fields.consumerTag, lane.newestConsumer);
  },

  async BasicCancel(play, lane, method, { pick, ...fields }) {
    const consumerTag = [...lane.consumers.keys()][pick % lane.consumers.size] ?? 'unknown';
    await request(play, lane, method, { consumerTag, ...fields });
    await lane.channel.ping(); // the queue itself sends cancel-ok, before it has acted on it
  },

  async BasicRecover(play, lane, method, fields) {
    lane.deliveries.clear();
    await request(play, lane, method, fields);
  },

  ChannelClose: (play, lane, method) => request(play, lane, method, GOODBYE),
  ConnectionClose: (_play, lane) => lane.link.close(),
  SocketClose: (_play, lane) => lane.link.destroy(),
};

function resolveNames(value, play) {
  if (value === '$named') return play.named.at(-1) ?? `${play.prefix}named`;
  if (typeof value === 'string') return value.replace('$', play.prefix);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => resolveNames(item, play));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolveNames(item, play)]));
}

async function perform(play, [name, method, fields = {}]) {
  const lane = await play.session.lane(name);
  const outcome = await (HANDLERS[method] ?? request)(play, lane, method, resolveNames(fields, play));
  if (outcome === 'skipped' || (MOVES_NO_MESSAGE.test(method) && !lane.channel.closed)) return;
  await play.session.settle();
}

/** A stream does not say where it ends, so this appends a marker and reads up to it. */
async function readStream(link, queue, note) {
  const MARKER = 'the end';
  let isDone = false;
  const channel = await link.channel((event) => {
    isDone ||= `${event.content}` === MARKER;
    if (!isDone) note(event.reason ?? event);
  });
  await channel.call('BasicQos', { prefetchCount: 1000 });
  await channel.call('BasicConsume', { queue, arguments: { 'x-stream-offset': 'first' } });
  channel.write(publishFrames(channel.number, { routingKey: queue }, MARKER));
  await until(() => isDone || channel.closed, 'the end of a stream');
}

/** The last step: closes every channel, one at a time, and reads what each queue still holds. */
async function emptyQueues({ session, hasZeroTtl }) {
  for (const { channel } of session.openLanes) {
    await channel.call('ChannelClose', GOODBYE);
    await session.settle();
  }
  for (const [queue, known] of session.queues) {
    const where = `left in ${known.label}`;
    const link = known.owner ?? (await session.link('observer'));
    if (known.type === 'stream') {
      await readStream(link, queue, (what) => session.note(where, what));
      continue;
    }
    const channel = await link.channel((event) => session.note(where, event.reason ?? event));
    for (;;) {
      const reply = await channel.call('BasicGet', { queue, noAck: true });
      if (!reply.content) break;
      session.note(where, reply);
      // Taking a message can uncover an expired one, whose dead letter is then on its way.
      if (hasZeroTtl) await session.settle();
    }
  }
}

/** One entry for each operation, and a last one for what was left. A broker that stops answering ends it early. */
export async function play(operations, { url, fence, pauseMs = 0 }) {
  const hasZeroTtl = /"(x-message-ttl|expiration)":"?0/.test(JSON.stringify(operations));
  const session = new Session({ url, fence, pauseMs: Math.max(pauseMs, hasZeroTtl ? 2 : 0) });
  const prefix = `f${randomBytes(4).toString('hex')}_`;
  const state = { session, prefix, hasZeroTtl, named: [], exchanges: new Set() };
  const steps = [];
  try {
    for (const operation of [...operations, undefined]) {
      session.seen = {};
      session.step++;
      await (operation ? perform(state, operation) : emptyQueues(state));
      steps.push(normalise(session.seen, prefix));
    }
  } catch (error) {
    if (!(error instanceof NoReply)) throw error;
    steps.push({ ...normalise(session.seen, prefix), stuck: error.message });
  }
  await session.end(state.exchanges).catch(() => {});
  return steps;
}

/** Plays a saved sequence, with patient barriers. */
export async function replay(operations, url) {
  const fence = await openFence(url);
  try {
    return await play(operations, { url, fence, pauseMs: PATIENT_MS });
  } finally {
    await fence.close();
  }
}
