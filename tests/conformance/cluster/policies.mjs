// Policies and operator policies, against arguments and against each other.
const TYPES = ['classic', 'quorum'];
const OPERATOR = { verb: 'set_operator_policy', name: 'operator' };
const FIVE = [...'abcde'];

const typed = (t, type, short, args) => t.queue(short, { 'x-queue-type': type, ...args });
async function overfill(t, q, bodies = FIVE) {
  const confirms = [];
  for (const body of bodies) {
    confirms.push(...(await t.send(q, [body])));
    await t.settle(); // a quorum queue tells publishers that it is full a moment later
  }
  return { confirms: confirms.join(' '), left: (await t.drainBodies(q)).join(' ') };
}

function conflicts(scenario) {
  scenario.each(TYPES, 'lower-max-length-wins', async (t, type) => {
    await t.policy('q', { 'max-length': 2 });
    return t.cases({ none: undefined, lower: 1, higher: 4 }, async (limit, label) =>
      overfill(t, await typed(t, type, `q-${label}`, { 'x-max-length': limit })),
    );
  });

  scenario.each(TYPES, 'dead-letter-argument-wins', async (t, type) => {
    const targets = await t.cases(['policy', 'argument'], async (by) =>
      t.boundQueue(by, await t.exchange(by, 'fanout')),
    );
    await t.policy('q', { 'dead-letter-exchange': t.name('policy'), 'dead-letter-routing-key': 'by-policy' });
    for (const [short, dlx] of Object.entries({ 'q-plain': undefined, 'q-argument': t.name('argument') })) {
      const q = await typed(t, type, short, { 'x-dead-letter-exchange': dlx });
      await t.send(q, [short]);
      t.ch.reject(await t.take(q), false);
    }
    return t.cases(targets, async (q) => (await t.drain(q, 1)).map((m) => `${m.content} ${m.fields.routingKey}`));
  });

  scenario.each(TYPES, 'overflow-conflict', async (t, type) => {
    await t.policy('q', { overflow: 'reject-publish' });
    return overfill(t, await typed(t, type, 'q', { 'x-max-length': 2, 'x-overflow': 'drop-head' }));
  });

  scenario.each(TYPES, 'operator-policy-caps', async (t, type) => {
    await t.policy('q', { 'max-length': 2 }, OPERATOR);
    await t.policy('q-policy', { 'max-length': 4 });
    const cases = { 'q-plain': undefined, 'q-lower': 1, 'q-higher': 4, 'q-policy': undefined };
    return t.cases(cases, async (limit, short) => overfill(t, await typed(t, type, short, { 'x-max-length': limit })));
  });

  scenario('only-the-highest-priority-applies', async (t) => {
    await t.policy('q', { 'max-length': 1, overflow: 'reject-publish' }, { name: 'low', flags: ['--priority', 1] });
    await t.policy('q', { 'max-length': 3 }, { name: 'high', flags: ['--priority', 2] });
    const q = await t.queue('q');
    const high = await overfill(t, q);
    await t.ctl('clear_policy', t.name('high'));
    return { high, low: await overfill(t, q) };
  });

  scenario('delivery-limit', async (t) => {
    await t.policy('q', { 'delivery-limit': 2 });
    return t.cases({ none: undefined, lower: 1, higher: 4 }, async (limit, label) => {
      const q = await typed(t, 'quorum', `q-${label}`, { 'x-delivery-limit': limit });
      await t.send(q, ['poison']);
      return (await (await t.consume(q, { onMessage: (message, ch) => ch.nack(message) })).received(2)).length;
    });
  });
}

function changes(scenario) {
  scenario.each(TYPES, 'applies-to-a-full-queue-and-clears', async (t, type) => {
    const q = await typed(t, type, 'q');
    await t.send(q, FIVE);
    await t.policy('q', { 'max-length': 2 });
    await t.settle();
    const set = await t.drainBodies(q);
    const redeclare = await t.attempt((ch) => ch.assertQueue(q, { arguments: { 'x-queue-type': type } }));
    await t.ctl('clear_policy', t.name('q'));
    return { set, redeclare, cleared: await overfill(t, q) };
  });

  scenario('apply-to', async (t) => {
    const targets = ['all', 'queues', 'classic_queues', 'quorum_queues', 'streams', 'exchanges'];
    for (const target of targets) {
      await t.policy(target, { 'max-length-bytes': 1_000_000 }, { flags: ['--apply-to', target] });
      for (const type of [...TYPES, 'stream']) await typed(t, type, `${target}-${type}`);
    }
    return t.rows('list_queues', 'name', 'policy');
  });

  scenario('a-key-that-the-type-lacks', async (t) => {
    await t.policy('q', { 'max-length': 1, 'delivery-limit': 3 });
    await t.policy('r', { 'max-length': 1, 'queue-mode': 'lazy' });
    for (const type of [...TYPES, 'stream']) for (const short of 'qr') await typed(t, type, `${short}-${type}`);
    return t.rows('list_queues', 'name', 'policy');
  });

  scenario('alternate-exchange', async (t) => {
    const targets = await t.cases(['policy', 'argument'], async (by) =>
      t.boundQueue(by, await t.exchange(by, 'fanout')),
    );
    await t.policy('x', { 'alternate-exchange': t.name('policy') });
    await t.publish(await t.exchange('x-plain', 'direct'), '', 'plain');
    await t.publish(await t.exchange('x-own', 'direct', { alternateExchange: t.name('argument') }), '', 'own');
    return t.cases(targets, (q) => t.drainBodies(q));
  });

  scenario('refusals', (t) => {
    const cases = {
      mirroring: ['set_policy', { 'ha-mode': 'all' }],
      type: ['set_policy', { 'queue-type': 'quorum' }],
      priority: ['set_policy', { 'max-priority': 5 }],
      negative: ['set_policy', { 'max-length': -1 }],
      text: ['set_policy', { 'message-ttl': 'soon' }],
      overflow: ['set_policy', { overflow: 'drop-tail' }],
      empty: ['set_policy', {}],
      lazy: ['set_policy', { 'queue-mode': 'lazy' }],
      operator: ['set_operator_policy', { 'dead-letter-exchange': 'dlx' }],
    };
    return t.cases(cases, ([verb, definition], label) => t.ctl(verb, t.name(label), `^${t.name('none')}`, definition));
  });
}

function timed(scenario) {
  scenario.each(TYPES, 'lower-ttl-wins', async (t, type) => {
    await t.policy('short', { 'message-ttl': 1000 });
    await t.policy('long', { 'message-ttl': 600_000 });
    await t.policy('operator', { 'message-ttl': 1000 }, OPERATOR);
    const cases = { 'short-policy': 600_000, 'long-policy': 1000, 'long-alone': undefined, 'operator-cap': 600_000 };
    const queues = await t.cases(cases, (ttl, short) => typed(t, type, short, { 'x-message-ttl': ttl }));
    await t.cases(queues, (q) => t.send(q, ['a']));
    await t.advance(4000);
    return t.cases(queues, (q) => t.drainBodies(q));
  });

  scenario.each(TYPES, 'new-ttl-and-older-messages', async (t, type) => {
    const q = await typed(t, type, 'q');
    await t.send(q, ['older']);
    await t.policy('q', { 'message-ttl': 1000 });
    await t.settle();
    await t.send(q, ['newer']);
    await t.advance(4000);
    return t.drainBodies(q);
  });

  scenario('expires', async (t) => {
    await t.policy('q', { expires: 1000 });
    const q = await t.queue('q');
    await t.advance(4000);
    return t.exists(q);
  });
}

export default (scenario) => {
  conflicts(scenario.group());
  changes(scenario.group());
  timed(scenario.group());

  scenario.group()('survives-a-restart', async (t) => {
    await t.policy('q', { 'max-length': 2 });
    await t.restart();
    await t.moveTo(1);
    return overfill(t, await t.queue('q'));
  });
};
