// What rabbitmqctl prints. The rows of a listing come in no fixed order, so they are sorted.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const STATISTICS_MS = 12_000; // quorum queues and streams report their counts every five seconds

async function listing(t, ...args) {
  const { ok, lines } = await t.ctl(...args);
  const isRow = (line) => line.includes(t.name(''));
  return { ok, heading: lines.filter((line) => !isRow(line)), rows: lines.filter(isRow).sort() };
}

async function withFile(action) {
  const dir = mkdtempSync(join(tmpdir(), 'definitions-'));
  try {
    const result = await action(join(dir, 'definitions.json'));
    return JSON.parse(JSON.stringify(result).replaceAll(dir, 'DIR'));
  } finally {
    rmSync(dir, { recursive: true });
  }
}

function listings(scenario) {
  scenario('effective-policy-definition', async (t) => {
    for (const name of ['limited', 'plain']) await t.queue(name);
    await t.policy('limited', { overflow: 'reject-publish', 'max-length': 5, 'dead-letter-exchange': '' });
    return listing(t, 'list_queues', 'name', 'effective_policy_definition');
  });

  scenario('list-queues', async (t) => {
    for (const type of ['classic', 'quorum', 'stream']) {
      const q = await t.queue(type, { 'x-queue-type': type });
      await t.send(q, ['a', 'bb', 'ccc'], { persistent: true });
      if (type !== 'stream') await (await t.consume(q, { prefetch: 1 })).received(1);
    }
    await t.advance(STATISTICS_MS);
    return {
      plain: await listing(t, 'list_queues'),
      counts: await listing(t, 'list_queues', 'name', 'type', 'messages_ready', 'messages_unacknowledged', 'consumers'),
      quiet: await listing(t, 'list_queues', '-q', 'name', 'state'),
      silent: await listing(t, 'list_queues', '--silent', 'name'),
    };
  });

  scenario('list-queue-settings', async (t) => {
    await t.policy('limited', { 'max-length': 5 });
    await t.queue('limited', { 'x-message-ttl': 60_000, 'x-dead-letter-exchange': 'dlx' });
    await t.queue('private', {}, { durable: false, exclusive: true, autoDelete: true });
    return listing(t, 'list_queues', 'name', 'durable', 'auto_delete', 'exclusive', 'arguments', 'policy');
  });

  scenario('list-bindings', async (t) => {
    const [topic, headers] = [await t.exchange('topic', 'topic'), await t.exchange('headers', 'headers')];
    await t.ch.bindQueue(await t.boundQueue('q', topic, 'a.*'), headers, '', { 'x-match': 'any', size: 2 });
    await t.ch.bindExchange(headers, topic, '#');
    return {
      plain: await listing(t, 'list_bindings'),
      chosen: await listing(t, 'list_bindings', 'destination_name', 'routing_key'),
    };
  });

  scenario('set-list-and-clear-policies', async (t) => {
    const [name, pattern] = [t.name('limits'), `^${t.name('orders')}\\.`];
    const definition = { 'max-length': 10, overflow: 'reject-publish' };
    return {
      set: await t.ctl('set_policy', name, pattern, definition),
      replace: await t.ctl('set_policy', '--priority', 3, '--apply-to', 'queues', name, pattern, definition),
      list: await listing(t, 'list_policies'),
      clear: await t.ctl('clear_policy', name),
      clearAgain: await t.ctl('clear_policy', name),
    };
  });
}

function actions(scenario) {
  scenario.each(['classic', 'quorum'], 'purge-queue', async (t, type) => {
    const q = await t.queue('q', { 'x-queue-type': type });
    await t.send(q, ['unacked', 'b', 'c']);
    const held = await t.take(q);
    const purge = await t.ctl('purge_queue', q);
    t.ch.nack(held);
    return { purge, left: await t.drainBodies(q, 1) };
  });

  scenario('delete-queue', async (t) => {
    const q = await t.queue('q');
    await t.send(q, ['unacked', 'b', 'c']);
    const consumer = await t.consume(q, { prefetch: 1 });
    return {
      ifEmpty: await t.ctl('delete_queue', q, '--if-empty'),
      ifUnused: await t.ctl('delete_queue', q, '--if-unused'),
      plain: await t.ctl('delete_queue', q),
      cancelled: await t.until(() => consumer.cancelled),
    };
  });

  scenario('missing-queue', (t) => t.cases(['purge_queue', 'delete_queue'], (verb) => t.ctl(verb, t.name('missing'))));

  scenario('bad-usage-fails', (t) => {
    const cases = {
      column: ['list_queues', 'colour'],
      arguments: ['set_policy', 'name'],
      json: ['set_policy', t.name('p'), '^none$', '{max-length: 1}'],
      removed: ['sync_queue', t.name('q')],
    };
    return t.cases(cases, async (args) => (await t.ctl(...args)).ok);
  });
}

function definitions(scenario) {
  const ours = (t, exported) =>
    t.cases(['queues', 'exchanges', 'bindings', 'policies'], (kind) =>
      exported[kind]
        .filter((item) => JSON.stringify(item).includes(t.name('')))
        .sort((a, b) => (a.name ?? a.destination).localeCompare(b.name ?? b.destination)),
    );

  scenario('export-definitions', async (t) => {
    const x = await t.exchange('x', 'topic', { alternateExchange: 'other' });
    await t.boundQueue('classic', x, 'a.#', {}, { 'x-max-length': 5 });
    await t.queue('quorum', { 'x-queue-type': 'quorum' });
    await t.queue('transient', {}, { durable: false });
    await t.queue('exclusive', {}, { exclusive: true });
    await t.policy('quorum', { 'delivery-limit': 3 }, { flags: ['--apply-to', 'queues'] });
    return withFile(async (file) => ({
      output: await t.ctl('export_definitions', file),
      exported: await ours(t, JSON.parse(readFileSync(file, 'utf8'))),
    }));
  });

  scenario('import-brings-no-messages', async (t) => {
    const x = await t.exchange('x', 'direct');
    const q = await t.boundQueue('q', x, 'key', {}, { 'x-queue-type': 'quorum' });
    await t.policy('q', { 'max-length': 1 });
    await t.send(q, ['lost'], { persistent: true });
    const output = await withFile(async (file) => {
      await t.ctl('export_definitions', file);
      writeFileSync(file, JSON.stringify(await ours(t, JSON.parse(readFileSync(file, 'utf8')))));
      await t.ch.deleteQueue(q);
      await t.ch.deleteExchange(x);
      await t.ctl('clear_policy', t.name('q'));
      return t.ctl('import_definitions', file);
    });
    await t.until(() => t.exists(q));
    const counts = await t.counts(q);
    for (const body of 'ab') await t.publish(x, 'key', body);
    return { output, counts, left: await t.drainBodies(q) };
  });

  scenario('import-leaves-an-existing-queue-alone', async (t) => {
    const q = await t.queue('q');
    await t.send(q, ['a', 'b']);
    const queues = [{ name: q, vhost: '/', durable: true, auto_delete: false, arguments: { 'x-max-length': 1 } }];
    const { ok } = await withFile(async (file) => {
      writeFileSync(file, JSON.stringify({ queues }));
      return t.ctl('import_definitions', file);
    });
    await t.send(q, ['c']);
    return { ok, left: await t.drainBodies(q) };
  });
}

export default (scenario) => {
  for (const define of [listings, actions, definitions]) define(scenario.group());
};
