// The context `t` that a scenario receives: amqplib connections and channels,
// private names, and waiting. messaging-context.mjs and cluster-context.mjs add to it.
import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { replay } from '../fuzz/play.mjs';
import { amqp, defs } from './client.mjs';
import { clusterContext } from './cluster-context.mjs';
import { messagingContext } from './messaging-context.mjs';
import { normalise } from './observations.mjs';
import { rawConnection } from './raw-connection.mjs';
import { sleep } from './sleep.mjs';

const QUIET_MS = 250; // how long nothing must happen before we say that nothing did
const WAIT_MS = 6000; // how long to wait for something that is expected to happen
const CLEANUP_MS = 5000;

// amqplib reports a close frame only inside an error message.
function describeClose(closed, error) {
  const [, code, text] = /(\d+) \(\S+\) with message "(.*)"$/s.exec(error.message) ?? [];
  if (!code) return { closed, withoutCloseFrame: error.message };
  const method = error.classId ? `${error.classId}.${error.methodId}` : undefined;
  return { closed, code: Number(code), text, method };
}

/** Everything one scenario owns on the broker. `run` is called once for each phase. A group has a `lockstep`. */
export function createWorkspace(broker, lockstep) {
  // Fixed length, because RabbitMQ cuts long reply texts at 255 bytes.
  const prefix = `t${randomBytes(4).toString('hex')}_`;
  const abort = new AbortController(); // destroys every socket and cancels every sleep
  const { signal } = abort;
  setMaxListeners(0, signal);
  const connections = new Set();
  const channels = new Set();
  const declared = { queues: new Set(), exchanges: new Set() };
  let sideConnection;

  function adopt(channel, connection) {
    channels.add(channel);
    channel.owner = connection;
    channel.returned = [];
    channel.on('return', (message) => channel.returned.push(message));
    channel.on('error', (error) => (channel.closeReason ??= describeClose('channel', error)));
    channel.on('close', () => channels.delete(channel));
    // Note what gets declared, to delete it when the scenario ends.
    const rpc = channel.rpc.bind(channel);
    channel.rpc = async (method, fields, reply) => {
      const result = await rpc(method, fields, reply);
      if (method === defs.QueueDeclare && !fields.passive) declared.queues.add(result.queue);
      if (method === defs.ExchangeDeclare && fields.exchange.includes(prefix)) declared.exchanges.add(fields.exchange);
      return result;
    };
    return channel;
  }

  const roundTrip = (channel) => channel.checkExchange('amq.direct');

  const t = {
    /** The scenario's first connection, and a confirm channel on it. New for each phase. */
    conn: undefined,
    ch: undefined,
    /** Carries values from the `before` phase of a restart scenario to the `after` phase. */
    saved: {},

    /** A broker-wide name that is private to this scenario. Observations show only `short`. */
    name: (short) => prefix + short,

    /** Opens another connection, to node 1 unless told. If the broker closes it, `closeReason` says why. */
    async connect(node = 1) {
      // A group moves the engine's clock on, which a client's heartbeats cannot follow.
      const url = broker.urlOf(node) + (lockstep ? '?heartbeat=0' : '');
      const connection = await amqp.connect(url, { noDelay: true, signal });
      connections.add(connection);
      connection.on('error', () => {}); // the same error comes with 'close'
      connection.on('close', (error) => {
        connections.delete(connection);
        if (error) connection.closeReason = describeClose('connection', error);
      });
      return connection;
    },
    /** Opens a channel. It collects basic.return messages in `returned`. */
    channel: async (connection = t.conn) => adopt(await connection.createChannel(), connection),
    confirmChannel: async (connection = t.conn) => adopt(await connection.createConfirmChannel(), connection),

    /** Opens a plain socket: see raw-connection.mjs. */
    raw: () => rawConnection(broker.urlOf(1), signal),
    /** Plays a sequence in the fuzzer's notation: see fuzz/play.mjs. */
    play: (operations) => replay(operations, broker.urlOf(1)),

    /** Calls a method that amqplib has no function for, such as 'TxSelect'. */
    call: (channel, method, fields = {}) => channel.rpc(defs[method], fields, defs[`${method}Ok`]),

    /**
     * Runs `action(channel)` and resolves to its result ('ok' if it has none), or to the close
     * frame it provoked. The default channel is a throwaway confirm channel on a second connection.
     */
    async attempt(action, given) {
      if (!given && !connections.has(sideConnection)) sideConnection = await t.connect();
      const channel = given ?? (await t.confirmChannel(sideConnection));
      try {
        const result = await action(channel);
        await roundTrip(channel); // errors of asynchronous methods arrive before this reply
        if (!given) await channel.close();
        return result === undefined || JSON.stringify(result) === '{}' ? 'ok' : result;
      } catch (error) {
        const reason = channel.closeReason ?? channel.owner.closeReason;
        if (!reason) throw error;
        await t.sleep(5); // lets close-ok leave before the channel number is used again
        return reason;
      }
    },
    /** Runs `action(value, label)` for each entry in turn and collects the results by label. */
    async cases(entries, action) {
      const results = {};
      const pairs = Array.isArray(entries) ? entries.map((value) => [value, value]) : Object.entries(entries);
      for (const [label, value] of pairs) results[label] = await action(value, label);
      return results;
    },

    sleep: (ms) => sleep(Math.max(0, ms), signal),
    /** Lets the broker finish what it has been sent. */
    async settle() {
      const flush = () => Promise.allSettled([...channels].map(async (channel) => roundTrip(channel)));
      await flush();
      await t.sleep(QUIET_MS);
      await flush();
    },
    /** Polls until `check` gives something truthy or time is up, and resolves to its last result. */
    async until(check) {
      const deadline = Date.now() + WAIT_MS;
      for (let pause = 5; ; pause = Math.min(pause * 2, 100)) {
        const result = await check();
        if (result || Date.now() > deadline) return result;
        await t.sleep(pause);
      }
    },
  };

  Object.assign(t, messagingContext(t));
  if (lockstep) Object.assign(t, clusterContext({ t, broker, lockstep, prefix }));

  async function cleanUp() {
    await Promise.allSettled([...connections].map(async (connection) => connection.close()));
    for (const queue of declared.queues) await t.attempt((channel) => channel.deleteQueue(queue));
    for (const exchange of declared.exchanges) await t.attempt((channel) => channel.deleteExchange(exchange));
    if (connections.has(sideConnection)) await sideConnection.close();
  }

  return {
    async run(phase) {
      t.conn = await t.connect();
      t.ch = await t.confirmChannel();
      return normalise(await phase(t), prefix);
    },
    /** Describes an error that ended the scenario, with the close frame behind it if there is one. */
    explain(error) {
      const reason = t.ch?.closeReason ?? t.conn?.closeReason;
      const detail = reason ? ` [${reason.closed} closed: ${reason.text ?? reason.withoutCloseFrame}]` : '';
      return normalise(`${error?.message ?? error}${detail}`, prefix);
    },
    /** Leaves the broker as it was found, as far as the broker cooperates. Never throws. */
    async end() {
      await Promise.race([cleanUp(), t.sleep(CLEANUP_MS)]).catch(() => {});
      abort.abort();
    },
  };
}
