import { arrange, declareQueue, defineLab, goal, peer, publish, type Random, run } from 'warren/lab';

const PRODUCTS = ['carrots', 'clover', 'hay', 'kale', 'parsley', 'turnips'];
const PING = { product: 'hay' };

function till(random: Random, stock: { product: string; inStock: number }[]) {
  const calls = random
    .shuffle(stock)
    .slice(0, 3)
    .map((answer) => ({ answer, request: { product: answer.product }, correlationId: random.id('call') }));
  return { replyTo: random.id('till'), calls };
}

export default defineLab({
  id: 'answer-the-caller',
  title: 'Answer whoever asks',
  brief: `
    Tills ask how much of a product is in stock. They publish requests such as \`{"product":"kale"}\` to
    \`stock.requests\`. Each till has its own reply queue, whose name you cannot know beforehand, and may have several
    questions open at once.

    Finish \`stock.js\`. It must send each caller an answer such as \`{"product":"kale","inStock":12}\`, in a way that
    lets the caller tell which request it answers. The numbers are in \`input.json\`.

    A monitor also sends requests, but names no reply queue and wants no answer. Acknowledge every request, including
    those. Where there is an answer, send it first.`,
  hints: [
    'Run it, and look at the properties of a request. Two of them are there for you.',
    'Publish the answer through the default exchange, with the request’s `reply_to` as the routing key. Copy its `correlation_id` to the answer, unchanged.',
    'In amqplib: `const { replyTo, correlationId } = message.properties`. If there is a `replyTo`, call `channel.sendToQueue(replyTo, body, { correlationId })`. In pika, publish to `properties.reply_to` with `pika.BasicProperties(correlation_id=properties.correlation_id)`. Acknowledge either way.',
  ],
  data: (random) => {
    const stock = PRODUCTS.map((product) => ({ product, inStock: random.integer(0, 400) }));
    return { stock, tills: [till(random, stock), till(random, stock)] };
  },
  story: ({ stock, tills }) => [
    arrange('Declare `stock.requests`', [declareQueue('stock.requests')]),
    run(
      peer(
        'callers',
        tills.flatMap(({ replyTo, calls }) => [
          declareQueue(replyTo),
          ...calls.map(({ request, correlationId }) =>
            publish([request], { key: 'stock.requests', properties: { replyTo, correlationId } }),
          ),
          publish([PING], { key: 'stock.requests' }),
        ]),
      ),
      { label: 'Two tills and the monitor send requests' },
    ),
    run('stock', { input: Object.fromEntries(stock.map(({ product, inStock }) => [product, inStock])) }),
  ],
  goals: [
    goal('answered', 'Each till gets its own answers, and no others', ({ queue, tills }) =>
      tills.map(({ replyTo, calls }) =>
        queue(replyTo).holds(
          calls.map(({ answer }) => answer),
          { noun: 'answer' },
        ),
      ),
    ),
    goal('correlated', 'Each answer says which request it belongs to', ({ queue, tills }) =>
      tills.flatMap(({ replyTo, calls }) =>
        calls.map(({ answer, correlationId }) => queue(replyTo).carries([answer], { correlationId })),
      ),
    ),
    goal('acked', 'Every request is acknowledged, and none before its answer', ({ program, tills }) => [
      program('stock').acked(
        tills.flatMap(({ calls }) => [...calls.map(({ request }) => request), PING]),
        { noun: 'request' },
      ),
      // The monitor's request has the same body as a till's for hay, and is owed no answer.
      ...tills
        .flatMap(({ calls }) => calls)
        .filter(({ request }) => request.product !== PING.product)
        .map(({ request, answer }) => program('stock').answeredBeforeAck([request], () => answer, { noun: 'request' })),
    ]),
  ],
});
