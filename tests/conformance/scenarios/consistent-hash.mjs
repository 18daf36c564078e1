// The consistent-hash exchange, recorded with its plugin enabled. A placement has one letter for each message: its queue.
const TYPE = 'x-consistent-hash';
const typed = (type, value) => ({ '!': type, value });
const count = (length, make) => Array.from({ length }, (_, index) => make(index));
const KEYS = count(60, (index) => `customer-${index}`);
const FIVE = { a: '1', b: '1', c: '1', d: '1', e: '1' };

async function shards(t, weights, args = {}, short = 'x') {
  const exchange = await t.exchange(short, TYPE, { arguments: args });
  for (const [queue, weight] of Object.entries(weights)) await t.boundQueue(queue, exchange, weight);
  return exchange;
}

/** `messages` are pairs of a key and options. A dash marks one that reached no queue. */
async function placement(t, exchange, queues, messages) {
  await Promise.all(messages.map(([key, options], index) => t.publish(exchange, key, `${index}`, options)));
  const letters = messages.map(() => '-');
  for (const queue of queues) {
    const next = () => t.ch.get(t.name(queue), { noAck: true });
    for (let message = await next(); message; message = await next()) letters[Number(message.content)] = queue;
  }
  return letters.join('');
}

const ofKeys = (t, exchange, queues, keys = KEYS) =>
  placement(
    t,
    exchange,
    [...queues],
    keys.map((key) => [key, {}]),
  );

function ring(scenario) {
  scenario('equal-weights', async (t) => ofKeys(t, await shards(t, FIVE), 'abcde'));

  scenario('weights', async (t) => ofKeys(t, await shards(t, { a: '1', b: '10', c: '+3', d: '007' }), 'abcd'));

  scenario('thousands-of-buckets', async (t) => ofKeys(t, await shards(t, { a: '3000', b: '5000', c: '2000' }), 'abc'));

  scenario('keys-of-every-length', async (t) => {
    const keys = [...count(40, (length) => 'k'.repeat(length)), 'žluťoučký', '注文', 'é'.repeat(127)];
    return ofKeys(t, await shards(t, FIVE), 'abcde', keys);
  });

  scenario('binding-and-unbinding', async (t) => {
    const x = await shards(t, { a: '2', b: '2', c: '2' });
    const three = await ofKeys(t, x, 'abc');
    await t.boundQueue('d', x, '2');
    const added = await ofKeys(t, x, 'abcd');
    await t.ch.unbindQueue(t.name('b'), x, '2');
    const unbound = await ofKeys(t, x, 'abcd');
    await t.ch.deleteQueue(t.name('a'));
    await t.ch.bindQueue(t.name('b'), x, '2');
    return { three, added, unbound, deletedAndBoundAgain: await ofKeys(t, x, 'bcd') };
  });

  scenario('a-second-binding-of-one-queue', async (t) => {
    const x = await shards(t, { a: '1', b: '1' });
    await t.ch.bindQueue(t.name('a'), x, '20');
    const both = await ofKeys(t, x, 'ab');
    await t.ch.unbindQueue(t.name('a'), x, '20');
    return { both, secondUnbound: await ofKeys(t, x, 'ab') };
  });

  scenario('to-exchanges-and-an-alternate', async (t) => {
    const spare = await t.exchange('spare', 'fanout');
    await t.boundQueue('s', spare);
    const x = await shards(t, {}, { 'alternate-exchange': spare });
    const unbound = await ofKeys(t, x, 's', KEYS.slice(0, 3));
    const inner = await shards(t, { a: '1', b: '2' }, {}, 'inner');
    await t.ch.bindExchange(inner, x, '3');
    await t.boundQueue('c', x, '1');
    return { unbound, nested: await ofKeys(t, x, 'abcs') };
  });

  scenario('copied-keys-do-not-count', async (t) => {
    const messages = KEYS.slice(0, 12).map((key) => ['one', { CC: [key] }]);
    return placement(t, await shards(t, FIVE), [...'abcde'], messages);
  });

  scenario.restart('after-a-restart', {
    async before(t) {
      const x = await shards(t, { c: '3', a: '2', b: '1' });
      await t.ch.bindQueue(t.name('c'), x, '5');
      await t.ch.unbindQueue(t.name('c'), x, '3');
      t.saved.before = await ofKeys(t, x, 'abc');
    },
    after: async (t) => ({ ...t.saved, after: await ofKeys(t, t.name('x'), 'abc') }),
  });
}

function hashedValues(scenario) {
  scenario('header', async (t) => {
    const x = await shards(t, FIVE, { 'hash-header': 'h' });
    const values = {
      text: KEYS.slice(0, 20),
      bytes: KEYS.slice(0, 20).map((key) => Buffer.from(key)),
      integers: count(30, (index) => (index - 10) * 7 ** (index % 18)),
      doubles: count(20, (index) => typed('double', index * 1.5 - 6)),
      timestamps: count(20, (index) => typed('timestamp', 1_700_000_000 + index)),
      decimals: count(20, (index) => typed('decimal', { places: index % 3, digits: index * 99_999_999 })),
      arrays: count(30, (index) => [
        [`k${index}`, typed('long', (index - 15) * 9 ** (index % 14)), [index]][index % 3],
        1,
      ]),
      tables: count(20, (index) => ({ [`k${index}`]: index % 2 ? true : { inner: 'v' }, other: 1 })),
      others: [true, false, null, undefined],
    };
    const send = (list) => list.map((h) => ['key', { headers: { h } }]);
    return t.cases(values, (list) => placement(t, x, [...'abcde'], send(list)));
  });

  scenario('header-with-an-empty-array', async (t) => {
    const x = await shards(t, FIVE, { 'hash-header': 'h' });
    return t.attempt((ch) => t.publish(x, '', 'm', { headers: { h: [] } }, ch));
  });

  const PROPERTIES = { correlation_id: 'correlationId', message_id: 'messageId', timestamp: 'timestamp' };
  scenario.each(Object.keys(PROPERTIES), 'property', async (t, property) => {
    const values = property === 'timestamp' ? count(30, (index) => 1_700_000_000 + index) : KEYS.slice(0, 30);
    const messages = [...values, undefined].map((value) => ['key', { [PROPERTIES[property]]: value }]);
    return placement(t, await shards(t, FIVE, { 'hash-property': property }), [...'abcde'], messages);
  });
}

function refusals(scenario) {
  scenario('refused-weights', async (t) => {
    const [x, q] = [await shards(t, {}), await t.queue('q')];
    const keys = ['', '0', '-1', '1.5', ' 1', 'orders.#', 'é'];
    return t.cases(keys, (key) => t.attempt((ch) => ch.bindQueue(q, x, key)));
  });

  scenario('refused-arguments', (t) => {
    const cases = {
      both: { 'hash-header': 'h', 'hash-property': 'message_id' },
      property: { 'hash-property': 'app_id' },
      number: { 'hash-header': 1 },
    };
    return t.cases(cases, (args, name) =>
      t.attempt((ch) => ch.assertExchange(t.name(name), TYPE, { arguments: args })),
    );
  });

  scenario('a-redeclare-ignores-what-is-hashed', async (t) => {
    const x = await shards(t, FIVE);
    const redeclared = await t.attempt((ch) =>
      ch.assertExchange(x, TYPE, { arguments: { 'hash-property': 'nothing' } }),
    );
    return { redeclared, placement: await ofKeys(t, x, 'abcde', KEYS.slice(0, 10)) };
  });
}

export default (scenario) => {
  for (const define of [ring, hashedValues, refusals]) define(scenario);
};
