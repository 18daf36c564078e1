// Stream retention, and at-least-once dead-lettering: both need the broker's time to pass.
const SEGMENT = { 'x-stream-max-segment-size-bytes': 10_000 };

const stream = (t, args) => t.queue('s', { 'x-queue-type': 'stream', ...args });
const numbered = (from, count) => Array.from({ length: count }, (_, index) => `${from + index}`.padEnd(1000));

async function readable(t, q) {
  const messages = await (await t.read(q, 'stream')).received(1);
  const describe = (m) => `message ${`${m.content}`.trim()} at offset ${m.properties.headers['x-stream-offset']}`;
  return { count: messages.length, first: describe(messages[0]), last: describe(messages.at(-1)) };
}

function retention(scenario) {
  scenario.each(['default-segment', 'small-segment'], 'by-size', async (t, variant) => {
    const q = await stream(t, { 'x-max-length-bytes': 20_000, ...(variant === 'small-segment' && SEGMENT) });
    await t.send(q, numbered(1, 95));
    await t.advance(5000);
    return readable(t, q);
  });

  scenario('by-size-from-a-policy', async (t) => {
    await t.policy('s', { 'max-length-bytes': 20_000 });
    const q = await stream(t, SEGMENT);
    await t.send(q, numbered(1, 95));
    await t.advance(5000);
    return readable(t, q);
  });

  scenario('offsets-across-segments', async (t) => {
    const q = await stream(t, SEGMENT);
    await t.send(q, numbered(1, 30));
    const messages = await (await t.read(q, 'stream')).received(30);
    return messages.map((m) => m.properties.headers['x-stream-offset']).join();
  });
}

function age(scenario) {
  scenario.each(['default-segment', 'small-segment'], 'by-age', async (t, variant) => {
    const q = await stream(t, { 'x-max-age': '5s', ...(variant === 'small-segment' && SEGMENT) });
    await t.send(q, numbered(1, 25));
    await t.advance(8000);
    const idle = await readable(t, q);
    await t.send(q, numbered(26, 8));
    await t.advance(1000);
    return { idle, afterANewSegment: await readable(t, q) };
  });
}

// RabbitMQ tries a held dead letter again after three minutes.
function deadLetters(scenario) {
  const RETRY_MS = 200_000;
  async function source(t, dlx, args) {
    const safe = { 'x-dead-letter-strategy': 'at-least-once', 'x-overflow': 'reject-publish' };
    const q = await t.queue('q', { 'x-queue-type': 'quorum', 'x-dead-letter-exchange': dlx, ...safe, ...args });
    await t.send(q, ['a']);
    t.ch.reject(await t.take(q), false);
    await t.advance(2000);
    return q;
  }
  const STRATEGIES = {
    'at-least-once': {},
    'at-most-once': { 'x-dead-letter-strategy': 'at-most-once' },
    'needs-reject-publish': { 'x-overflow': 'drop-head' },
  };

  scenario.each(Object.keys(STRATEGIES), 'dead-letter-without-a-route', async (t, strategy) => {
    const dlx = await t.exchange('dlx', 'fanout');
    await source(t, dlx, STRATEGIES[strategy]);
    const dead = await t.boundQueue('dead', dlx);
    const atOnce = (await t.counts(dead)).messages;
    await t.advance(RETRY_MS);
    return { atOnce, later: await t.drainBodies(dead) };
  });

  scenario('dead-letter-without-an-exchange', async (t) => {
    await source(t, t.name('dlx'));
    const { dead } = await t.deadLetters();
    await t.advance(RETRY_MS);
    return t.drain(dead);
  });

  scenario('dead-letter-to-a-full-queue', async (t) => {
    const dlx = await t.exchange('dlx', 'fanout');
    const dead = await t.boundQueue('dead', dlx, '', {}, { 'x-max-length': 1, 'x-overflow': 'reject-publish' });
    await t.send(dead, ['blocker']);
    await source(t, dlx);
    const atOnce = await t.drainBodies(dead);
    await t.advance(RETRY_MS);
    return { atOnce, later: await t.drainBodies(dead) };
  });

  scenario('held-dead-letters-count-towards-the-limit', async (t) => {
    const q = await source(t, await t.exchange('dlx', 'fanout'), { 'x-max-length': 1 });
    const confirms = [];
    for (const body of 'bcd') {
      confirms.push(...(await t.send(q, [body])));
      await t.settle();
    }
    return { confirms, counts: await t.counts(q) };
  });
}

export default (scenario) => {
  for (const define of [retention, age, deadLetters]) define(scenario.group());
};
