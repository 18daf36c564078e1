import {
  advise,
  arrange,
  crashBroker,
  declareQueue,
  decodeItem,
  defineLab,
  type Evidence,
  goal,
  type History,
  met,
  missed,
  type Order,
  start,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const BEFORE_CRASH = 4;

const idOf = (body: Uint8Array) => (decodeItem(body) as Partial<Order> | null)?.id;
const messagesIn = (history: History) => [...history.messages.values()];
const isOrder = ({ copies }: ReturnType<typeof messagesIn>[number]) =>
  copies.some(({ queue }) => queue.info.name === 'orders');

/** `hidden.ts` tells this again with a longer outage. */
export const tradeThroughCrash = (orders: Order[], downForMs: number) => [
  arrange('The warehouse declares `orders`', [declareQueue('orders', { type: 'classic' })]),
  start('till', { input: orders, withinMs: 1 }),
  waitUntil(
    'Wait until it has published four orders',
    (history) => messagesIn(history).filter(isOrder).length >= BEFORE_CRASH,
  ),
  crashBroker({ downForMs }),
  waitUntilIdle(),
];

function didNotHide({ history }: Evidence) {
  const expected = '`till` publishes as soon as it starts';
  const crashed = history.nodeEvents[0]?.id ?? 0;
  const early = messagesIn(history).filter((message) => isOrder(message) && message.published.id < crashed).length;
  const why = 'A real till cannot know when the crash will come, so it cannot wait for it to be over.';
  return early >= BEFORE_CRASH ? met(expected) : missed({ expected, seen: `${early} sent in a minute`, why });
}

function noNeedlessRepeats({ history }: Evidence) {
  const expected = 'no order sent again after its confirm';
  const messages = messagesIn(history);
  const crashed = history.nodeEvents[0]?.id ?? 0;
  // A confirm that was sent after the last publish may have been cut off on its way.
  const lastSent = messages.findLast(({ published }) => published.id < crashed)?.published.id ?? 0;
  const settled = messages
    .filter(({ events }) => events.some((event) => event.type === 'confirmed' && event.id < lastSent))
    .map(({ info }) => idOf(info.body));
  const repeat = messages.find(({ published, info }) => published.id > crashed && settled.includes(idOf(info.body)));
  if (!repeat) return met(expected);
  const why =
    'It had been confirmed before the crash, so the queue now has it twice. Keep track of what is still unconfirmed.';
  return missed({
    expected,
    seen: `\`${idOf(repeat.info.body)}\` was sent again`,
    why,
    event: repeat.published.id,
  });
}

export default defineLab({
  id: 'send-it-again',
  title: 'Publish through a crash',
  brief: `
    \`till.js\` reads orders from \`input.json\`, and publishes each one, as JSON, to the durable classic queue \`orders\`.
    Partway through, the broker crashes. It is back within a minute, and until then it refuses connections.

    Make \`till.js\` get every order into the queue, and then end. It may send an order twice if it never saw the confirm, but
    must not repeat one that was confirmed. So that the warehouse can spot a repeat, give every message its order's \`id\` as
    its \`message_id\`.`,
  hints: [
    'Keep a list of the orders that are not confirmed yet. Take an order off it when its confirm comes, and not before.',
    "In amqplib, a lost connection emits `error`, which ends the program unless you listen: `connection.on('error', () => {})`. The `await` that was waiting for a confirm then throws, and so does `connect` while the broker is down. In pika, both raise a `pika.exceptions.AMQPError`.",
    'Put the connecting and the publishing together in a `try`, inside a loop that runs while the list is not empty. After a failure, wait half a second, and let the loop try again.',
  ],
  data: (random) => ({ orders: random.orders(6, 9) }),
  story: ({ orders }) => tradeThroughCrash(orders, 2000),
  goals: [
    goal('all-there', 'Every order is in `orders`, and confirmed', ({ queue, program, orders }) => [
      queue('orders').holds(orders, { noun, allowDuplicates: true }),
      program('till').hadConfirmed(orders, { noun, allowDuplicates: true }),
      queue('orders').wasKept(),
    ]),
    goal('no-repeats', 'A confirmed order is not sent again', noNeedlessRepeats),
    goal('same-id', 'Every attempt carries its order’s id', ({ queue, orders }) =>
      advise(
        queue('orders').carries(orders, ({ id }) => ({ messageId: id })),
        'A consumer can spot a repeat only if every attempt carries the same id.',
      ),
    ),
    goal('ends', '`till` outlives the crash, and then ends', (context) => [
      context.program('till').finished(),
      didNotHide(context),
    ]),
  ],
});
