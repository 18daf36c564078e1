// Memory and disk alarms. `t.settle` would wait for a blocked connection for ever, so these wait with `t.advance`.
import { GOODBYE, publishFrames } from '../lib/wire.mjs';

const MEMORY = { on: ['set_vm_memory_high_watermark', '0.00001'], off: ['set_vm_memory_high_watermark', '0.6'] };
const DISK = { on: ['set_disk_free_limit', '100000GB'], off: ['set_disk_free_limit', '50MB'] };
const NOTICE_MS = 1000;

/** A connection to watch: its notices, and its state as rabbitmqctl lists it. */
async function client(t, node = 1) {
  const ch = await t.on(node);
  const notices = [];
  ch.owner.on('blocked', (reason) => notices.push(reason)).on('unblocked', () => notices.push('unblocked'));
  const port = ch.owner.connection.stream.localPort;
  return {
    ch,
    notices: () => [...notices],
    publish: (queue, body = 'held') => t.watch(() => t.publish('', queue, body, {}, ch), ch),
    row: async (command, ...columns) =>
      (await t.ctl(command, 'name', ...columns)).lines
        .filter((line) => line.startsWith(`127.0.0.1:${port} `))
        .map((line) => line.replace(/^\S+ -> [\d.:]+/, 'NAME'))
        .sort(),
  };
}

const depth = async (t, queue) => (await t.ch.checkQueue(queue)).messageCount;

async function section(t, command, title) {
  const { lines } = await t.ctl(command);
  const from = lines.indexOf(title) + 2;
  return lines.slice(from, lines.indexOf('', from)).sort();
}

/**
 * Scenarios that share one alarm. Each is a generator of four parts: before the alarm, once it is raised, a moment
 * later, and after it has cleared.
 */
function sharing(group, { on, off }) {
  const commands = new Map();
  const once = (t, words) => commands.get(words) ?? commands.set(words, t.ctl(...words)).get(words);
  return (name, parts) =>
    group(name, async (t) => {
      const run = parts(t);
      for (const words of [on, null, off]) {
        await run.next();
        await t.advance(0);
        if (words) await once(t, words);
        if (words === off) await t.advance(NOTICE_MS);
        if (words === on) await t.sleep(300);
      }
      commands.clear();
      return (await run.next()).value;
    });
}

function publishers(scenario) {
  scenario('a-publisher-is-held', async function* (t) {
    const [q, publisher] = [await t.queue('q'), await client(t)];
    await t.send(q, ['before']);
    yield;
    const idle = { notices: publisher.notices(), state: await publisher.row('list_connections', 'state') };
    const sent = [await publisher.publish(q, 'first'), await publisher.publish(q, 'second')];
    yield;
    const look = async () => ({
      notices: publisher.notices(),
      confirms: sent.map(({ outcome }) => outcome),
      state: await publisher.row('list_connections', 'state'),
      depth: await depth(t, q),
    });
    const during = await look();
    yield;
    return { idle, during, after: await look(), bodies: await t.drainBodies(q) };
  });

  scenario('a-message-without-a-body-gets-through', async function* (t) {
    const [q, publisher] = [await t.queue('q'), await client(t)];
    yield;
    await publisher.publish(q, '');
    await publisher.publish(q, '');
    yield;
    const during = { notices: publisher.notices(), depth: await depth(t, q) };
    yield;
    return { during, after: await depth(t, q) };
  });

  scenario('a-new-connection-is-blocked-when-it-publishes', async function* (t) {
    yield;
    const late = await client(t);
    const { queue } = await late.ch.assertQueue(t.name('q'));
    const declared = late.notices();
    const sent = await late.publish(queue);
    yield;
    const during = { notices: late.notices(), ...sent };
    yield;
    return { declared, during, after: { notices: late.notices(), ...sent } };
  });

  scenario('a-client-that-did-not-ask-is-not-told', async function* (t) {
    const [q, raw] = [await t.queue('q'), await t.raw().open()];
    yield;
    raw.write(publishFrames(1, { routingKey: q }, 'held'));
    yield;
    const during = await depth(t, q);
    yield;
    return { during, heard: await raw.flush(), after: await depth(t, q) };
  });

  scenario('what-was-sent-before-a-close-arrives-later', async function* (t) {
    const [q, publisher] = [await t.queue('q'), await client(t)];
    let closed = false;
    yield;
    await publisher.publish(q);
    await t.sleep(50);
    publisher.ch.owner.close().then(() => (closed = true));
    yield;
    const during = { closed, depth: await depth(t, q) };
    yield;
    return { during, after: { closed, depth: await depth(t, q) } };
  });

  scenario('a-close-is-not-answered', async function* (t) {
    const [q, raw] = [await t.queue('q'), await t.raw().open()];
    yield;
    raw.write(publishFrames(1, { routingKey: q }, 'held'));
    let answer = 'waiting';
    const closing = raw.call(0, 'ConnectionClose', GOODBYE).then((heard) => (answer = heard));
    yield;
    const during = answer;
    yield;
    return { during, after: await closing };
  });

  scenario('a-publisher-that-dies-is-not-missed', async function* (t) {
    const [q, work, raw] = [await t.queue('q'), await t.queue('work'), await t.raw().open()];
    await t.send(work, ['job']);
    await raw.call(1, 'BasicGet', { queue: work });
    yield;
    raw.write(publishFrames(1, { routingKey: q }, 'held'));
    await t.sleep(50);
    raw.destroy();
    yield;
    const look = async () => ({ published: await depth(t, q), requeued: await depth(t, work) });
    const during = await look();
    yield;
    return { during, after: await look() };
  });
}

function consumers(scenario) {
  scenario('a-consumer-goes-on', async function* (t) {
    const [{ dlx, dead }, worker] = [await t.deadLetters(), await client(t)];
    const q = await t.queue('q', { 'x-dead-letter-exchange': dlx });
    await t.send(q, ['a', 'b', 'c']);
    yield;
    const onMessage = (message, ch) => (`${message.content}` === 'b' ? ch.reject(message, false) : ch.ack(message));
    const { messages } = await t.consume(q, { channel: worker.ch, prefetch: 1, onMessage });
    yield;
    const during = { received: t.bodies(messages), deadLetters: await depth(t, dead) };
    yield;
    return { during, notices: worker.notices() };
  });

  scenario('acks-are-held-behind-a-publish', async function* (t) {
    const [q, out, worker] = [await t.queue('q'), await t.queue('out'), await client(t)];
    await t.send(q, ['a', 'b', 'c']);
    const channel = await t.channel(worker.ch.owner);
    yield;
    const onMessage = async (message) => {
      worker.ch.sendToQueue(out, message.content);
      await t.sleep(50);
      channel.ack(message);
    };
    const { messages } = await t.consume(q, { channel, prefetch: 1, onMessage });
    yield;
    const during = {
      received: t.bodies(messages),
      channels: await worker.row(
        'list_channels',
        'confirm',
        'consumer_count',
        'messages_unacknowledged',
        'prefetch_count',
      ),
    };
    yield;
    return { during, after: await t.drainBodies(out, 3) };
  });

  scenario('deliveries-still-reach-a-blocked-connection', async function* (t) {
    const [q, both] = [await t.queue('q'), await client(t)];
    await t.send(q, ['a']);
    const taken = await t.take(q);
    const { messages } = await t.consume(q, { channel: both.ch });
    yield;
    await both.publish(t.name('nowhere'));
    const declared = await t.watch((ch) => ch.assertQueue(t.name('more')).then(() => {}), both.ch);
    await t.sleep(100);
    t.ch.nack(taken);
    yield;
    const during = { notices: both.notices(), received: t.bodies(messages), declared: declared.outcome };
    yield;
    return { during, declared: declared.outcome };
  });
}

function resources(scenario) {
  scenario.group()('disk-and-memory', async (t) => {
    const [q, first, second] = [await t.queue('q'), await client(t), await client(t)];
    const step = async (words, publisher) => {
      const { lines } = await t.ctl(...words);
      await t.sleep(100);
      await publisher?.publish(q);
      await t.sleep(200);
      const alarms = await section(t, 'status', 'Alarms');
      return { lines, alarms, first: first.notices(), second: second.notices(), depth: await depth(t, q) };
    };
    return [
      await step(DISK.on, first),
      await step(['set_vm_memory_high_watermark', 'absolute', '1MB'], second),
      await step(DISK.off),
      await step(MEMORY.off),
    ];
  });

  scenario.group()('a-restart-forgets-the-limit', async (t) => {
    const [q, publisher] = [await t.queue('q'), await client(t)];
    const { lines } = await t.ctl('set_disk_free_limit', 'mem_relative', '10000.0');
    await t.sleep(100);
    await publisher.publish(q);
    await t.until(() => publisher.notices().length > 0);
    await t.restart();
    await t.moveTo(1);
    const after = {
      alarms: await section(t, 'status', 'Alarms'),
      depth: await depth(t, q),
      sent: await t.send(q, ['m']),
    };
    return { lines, notices: publisher.notices(), closed: publisher.ch.owner.closeReason, after };
  });

  scenario.group()('refused-limits', (t) => {
    const commands = [
      'set_vm_memory_high_watermark 1.5',
      'set_vm_memory_high_watermark half',
      'set_vm_memory_high_watermark absolute',
      'set_vm_memory_high_watermark 0.5 0.6',
    ];
    return t.cases(commands, async (line) => (await t.ctl(...line.split(' '))).lines[0]);
  });

  scenario.group({ nodes: 3 })('one-node-blocks-the-cluster', async (t) => {
    const [q, publisher] = [await t.queueOn(2, 'q'), await client(t, 2)];
    await t.ctl(...MEMORY.on);
    await t.sleep(300);
    const sent = await publisher.publish(q);
    await t.sleep(300);
    const look = async () => ({
      notices: publisher.notices(),
      ...sent,
      ...(await t.cases(['Disk Nodes', 'Running Nodes', 'Alarms'], (title) => section(t, 'cluster_status', title))),
    });
    const during = await look();
    await t.stop(1);
    return { during, withoutThatNode: await look() };
  });
}

export default (scenario) => {
  const shared = sharing(scenario.group(), MEMORY);
  publishers(shared);
  consumers(shared);
  resources(scenario);
};
