// What a commit does when queues change or fill under it.
import { deadLettersTo, QUORUM } from '../lib/queue-arguments.mjs';

export default (scenario) => {
  async function transactional(t) {
    const ch = await t.channel(await t.connect());
    await t.call(ch, 'TxSelect');
    return ch;
  }
  const commit = (t, ch) => t.attempt(() => t.call(ch, 'TxCommit'), ch);

  scenario.each(['classic', 'quorum'], 'commit-after-the-queue-was-deleted', (t, type) =>
    t.cases(['gone', 'redeclared'], async (fate) => {
      const q = await t.queue(fate, { 'x-queue-type': type });
      const ch = await transactional(t);
      ch.sendToQueue(q, Buffer.from('a'));
      await t.settle();
      await t.ch.deleteQueue(q);
      if (fate === 'gone') return commit(t, ch);
      await t.queue(fate, { 'x-queue-type': type });
      return { commit: await commit(t, ch), left: await t.drainBodies(q) };
    }),
  );

  scenario('commit-to-a-full-quorum-queue', async (t) => {
    const q = await t.queue('q', { ...QUORUM, 'x-max-length': 0, 'x-overflow': 'reject-publish' });
    await t.send(q, ['overshoots']);
    const ch = await transactional(t);
    ch.sendToQueue(q, Buffer.from('refused'));
    return { commit: await commit(t, ch), left: await t.drainBodies(q) };
  });

  scenario('commit-requeues-before-it-publishes', async (t) => {
    const q = await t.queue('q', QUORUM);
    await t.send(q, ['old']);
    const channel = await transactional(t);
    channel.sendToQueue(q, Buffer.from('new'));
    const consumer = await t.consume(q, { channel });
    channel.reject((await consumer.received(1))[0], true);
    await commit(t, channel);
    return consumer.bodies(3);
  });

  scenario('failed-commit-keeps-what-came-before', async (t) => {
    const q = await t.queue('q');
    const doomed = await t.queue('with-a-name-that-wraps-twice');
    const ch = await transactional(t);
    for (const [body, key] of Object.entries({ before: q, fails: doomed, after: q }))
      ch.sendToQueue(key, Buffer.from(body));
    await t.settle();
    await t.ch.deleteQueue(doomed);
    return { commit: await commit(t, ch), left: await t.drainBodies(q, 1) };
  });

  scenario('zero-ttl-expires-within-a-commit', async (t) => {
    const dead = await t.queue('dead', QUORUM);
    const q = await t.queue('q', { ...QUORUM, 'x-max-length': 1, ...deadLettersTo(dead) });
    const ch = await transactional(t);
    ch.sendToQueue(dead, Buffer.from('expires'), { expiration: 0 });
    for (const body of ['pushed out', 'stays']) ch.sendToQueue(q, Buffer.from(body), { priority: 9 });
    await commit(t, ch);
    return t.counts(dead);
  });

  scenario('other-uses-of-a-former-quorum-queue', (t) =>
    t.cases(['get', 'consume', 'commit'], async (use) => {
      const q = await t.queue(use, QUORUM);
      const ch = await transactional(t);
      if (use === 'commit') ch.sendToQueue(q, Buffer.from('a'));
      else await ch.get(q);
      await t.settle();
      await t.ch.deleteQueue(q);
      await t.queue(use);
      return use === 'commit' ? commit(t, ch) : t.attempt(() => ch[use](q, () => {}), ch);
    }),
  );
};
