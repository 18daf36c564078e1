import { advance, consume, defineLab, goal, peer, publish, type Random, run } from 'warren/lab';

const noun = 'quote';
const CROPS = ['barley', 'clover', 'hay', 'oats', 'wheat'];

const quotes = (random: Random) =>
  random.list(3, 6, () => ({ id: random.id('quote'), crop: random.pick(CROPS), cents: random.integer(900, 4000) }));

const feed = (items: object[]) => peer('feed', [publish(items, { key: 'quotes' })]);

export default defineLab({
  id: 'stale-quotes',
  title: 'Keep stale quotes from the trader',
  brief: `
    A price feed publishes quotes straight to the queue \`quotes\`, so their routing key is \`quotes\`. A quote is good
    for 60 seconds. Yesterday the trader came back from a break, worked through the backlog, and bought at prices that no
    longer existed.

    You cannot change the feed or the trader. You own \`topology.js\`, which runs once, on an empty broker, before either
    of them.

    Make the broker expire any quote that has waited in \`quotes\` for 60 seconds, and lose none sooner. The auditors want to see what was
    missed, so each expired quote must be dead-lettered to the queue \`quotes.stale\`, and stay there. If you need an
    exchange, name it as you like.`,
  hints: [
    'There are two jobs here: making quotes expire, and saying where they go. Both are arguments of `quotes`. Do the first, run, and see what becomes of the old quotes.',
    '`x-message-ttl` is in milliseconds. `x-dead-letter-exchange` names an exchange, never a queue, and the broker does not check that it exists.',
    "Declare a fanout exchange, bind `quotes.stale` to it, and declare `quotes` with `arguments: { 'x-message-ttl': 60_000, 'x-dead-letter-exchange': 'your-exchange' }`.",
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random) => ({ stale: quotes(random), fresh: quotes(random) }),
  story: ({ stale, fresh }) => [
    run('topology'),
    run(feed(stale), { label: 'The feed publishes some quotes' }),
    advance(10_000),
    run(feed(fresh), { label: 'The feed publishes some more' }),
    advance(55_000),
    run(peer('trader', [consume('quotes')]), { label: 'The trader comes back and takes what is in `quotes`' }),
  ],
  goals: [
    goal('sixty-seconds', 'A quote may wait in `quotes` for 60 seconds', ({ queue }) => [
      queue('quotes').has({ messageTtlMs: 60_000, expiresMs: undefined }),
      queue('quotes').keepsMessages({ forMs: 60_000 }),
    ]),
    goal('fresh-only', 'The trader gets every fresh quote, and no stale one', ({ program, fresh }) =>
      program('trader').received(fresh, { noun }),
    ),
    goal('stale-kept', 'The stale quotes are kept in `quotes.stale`', ({ queue, stale }) => [
      queue('quotes.stale').holds(stale, { noun, from: 'feed', deadLettered: 'expired' }),
      queue('quotes.stale').keepsMessages(),
      queue('quotes.stale').has({ durable: true }),
    ]),
  ],
});
