import {
  advance,
  advise,
  arrange,
  checkpoint,
  consume,
  declareQueue,
  defineLab,
  goal,
  type Order,
  peer,
  publish,
  run,
  start,
  stop,
} from 'warren/lab';

const noun = 'order';

const shop = (orders: Order[]) =>
  peer(
    'shop',
    orders.map((order) => publish([order], { key: 'orders.log' })),
  );
const postman = peer('postman', [consume('emails')]);

export default defineLab({
  id: 'unsent-emails',
  title: 'Incident: some customers get no email',
  brief: `
    The shop adds every order to the stream \`orders.log\`. \`mailer.js\` reads it, and publishes each order, unchanged, to the
    queue \`emails\`. Some customers never get their email. Their orders are in the stream, the mailer has logged no error, and
    its authors cannot make it go wrong on their own machines.

    Each order in the stream must reach \`emails\` exactly once, beginning with the very first. The mailer is killed and started
    again several times a day, whether or not an order has come, though never in the middle of one.

    It has no disk. If it needs to remember something, it may use the durable queue \`mailer.notes\`, which keeps only the newest
    message published to it, until that is acknowledged. Leave the stream as it is.`,
  hints: [
    'Run it, and compare the orders that were missed with the times at which the mailer was running.',
    'A stream does not remember where a consumer was. Each delivery has its offset in the header `x-stream-offset`: publish that to `mailer.notes` after each email.',
    "At startup, fetch the note with `get`, and put it back with `nack` (in pika, `basic_get` and `basic_nack`). Consume from the number after it, or from `'first'` if there is no note. Take care: 0 is an offset too.",
  ],
  data: (random) => ({
    first: random.orders(1, 1),
    night: random.orders(2, 4),
    day: random.orders(2, 3),
    lunch: random.orders(2, 3),
  }),
  story: ({ first, night, day, lunch }) => [
    arrange('Declare the stream and the two queues', [
      declareQueue('orders.log', { type: 'stream' }),
      declareQueue('emails'),
      declareQueue('mailer.notes', { arguments: { 'x-max-length': 1 } }),
    ]),
    run(shop(first), { label: 'The shop takes its first order' }),
    run('mailer'),
    checkpoint('opening'),
    run(postman, { label: 'The postman empties `emails`' }),
    run('mailer', { label: 'Run `mailer`, with no new orders' }),
    checkpoint('quiet'),
    run(shop(night), { label: 'The shop takes more orders' }),
    start('mailer'),
    run(shop(day), { label: 'The shop takes more orders' }),
    advance(1000),
    stop('mailer'),
    run(shop(lunch), { label: 'The shop takes more orders' }),
    run('mailer'),
  ],
  goals: [
    goal('from-the-start', 'The very first order gets its email', ({ queue, first }) =>
      queue('emails').at('opening').received(first, { noun, from: 'mailer', allowDuplicates: true }),
    ),
    goal('none-missed', 'Every order gets an email', ({ program, queue, first, night, day, lunch }) => {
      const orders = [...first, ...night, ...day, ...lunch];
      const leniently = { noun, allowDuplicates: true };
      return [
        program('mailer').received(orders, { ...leniently, allowOthers: true }),
        queue('emails').received(orders, leniently),
      ];
    }),
    goal('none-twice', 'No order gets two', ({ queue, first, night, day, lunch }) => {
      const [emails, orders] = [queue('emails'), [...first, ...night, ...day, ...lunch]];
      const notes = queue('mailer.notes').at('quiet');
      const lostItsNote = notes.arrivals.length > 0 && notes.state?.ready.length === 0;
      return [
        emails.received(orders, { noun, allowDuplicates: true }),
        advise(
          emails.received(orders, { noun }),
          lostItsNote
            ? 'The run with no new orders took the note and wrote no other, so it was not there for the next.'
            : 'A reader begins with the very offset that it asks for, even if it has been there before.',
        ),
        queue('orders.log').wasKept(),
      ];
    }),
  ],
});
