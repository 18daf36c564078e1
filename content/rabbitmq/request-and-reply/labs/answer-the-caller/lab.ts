import {
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  pause,
  peer,
  publish,
  run,
  start,
} from 'warren/lab';

const PRODUCTS = ['carrots', 'clover', 'hay', 'kale', 'parsley', 'turnips'];
const PING = { product: 'hay' };

type Call = { request: { product: string }; answer: { product: string; inStock: number }; correlationId: string };
type Till = { replyTo: string; calls: Call[] };

const ask = ({ replyTo, calls }: Till) =>
  publish(
    calls.map(({ request }) => request),
    { key: 'stock.requests', properties: (_, index) => ({ replyTo, correlationId: calls[index]?.correlationId }) },
  );

/** A till may ask twice about one product, so each answer is matched with a call that is still open. */
function correlated(queue: Evidence['queue'], { replyTo, calls }: Till) {
  const open = new Set(calls);
  const answers = calls.map(({ answer }) => answer);
  return queue(replyTo).each(
    answers,
    'the `correlation_id` of its request on each answer',
    ({ properties }, answer) => {
      const id = properties.correlationId;
      const fitting = [...open].filter(({ request }) => request.product === answer.product);
      const call = fitting.find(({ correlationId }) => correlationId === id);
      if (call && open.delete(call)) return undefined;
      return {
        seen: `\`correlation_id\` is ${id === undefined ? 'not set' : `\`${id}\``}`,
        why: fitting[0] ? `It should be \`${fitting[0].correlationId}\`.` : 'That request had been answered already.',
      };
    },
  );
}

/** Tills get answers that look alike, so one that another till rightly got must not be taken for a stray. */
function answered({ queue, history }: Evidence, tills: Till[]) {
  const sentTo = ({ replyTo }: Till) => history.queuesNamed(replyTo).flatMap(({ copies }) => copies).length;
  const isNoneAstray = tills.every((till) => sentTo(till) <= till.calls.length);
  return tills.map(({ replyTo, calls }) => {
    const answers = calls.map(({ answer }) => answer);
    const finding = queue(replyTo).holds(answers, { noun: 'answer' });
    if (finding.met || !isNoneAstray || !/reached only `till/.test(finding.why ?? '')) return finding;
    return { ...finding, why: 'Some of this till’s requests got no answer.', event: undefined };
  });
}

export default defineLab({
  id: 'answer-the-caller',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const isSoldOut = vary.sometimes('every product is sold out');
    const stock = PRODUCTS.map((product) => ({ product, inStock: isSoldOut ? 0 : random.integer(1, 400) }));
    const more = vary.integer('each till asks {} more questions', 0, 60);
    const isCounted = vary.sometimes('each till numbers its requests from 0');
    const till = (answers: typeof stock): Till => ({
      replyTo: random.id('till'),
      calls: answers.map((answer, index) => ({
        answer,
        request: { product: answer.product },
        correlationId: isCounted ? `${index}` : random.id('call'),
      })),
    });
    const questions = () => [
      ...random.shuffle(stock).slice(0, 3),
      ...random.list(more, more, () => random.pick(stock)),
    ];
    const early = [till(questions()), till(questions())];
    const lullMs = vary.duration('another till asks {} later', 0, 900_000);
    const late = lullMs > 0 ? [till([random.pick(stock)])] : [];
    return { stock, early, late, lullMs, tills: [...early, ...late] };
  },
  story: ({ stock, early, late, lullMs, tills }) => [
    arrange(labelOf('declare'), [declareQueue('stock.requests')]),
    start(
      peer('callers', [
        ...tills.map(({ replyTo }) => declareQueue(replyTo)),
        ...early.flatMap((till) => [ask(till), publish([PING], { key: 'stock.requests' })]),
        ...late.flatMap((till) => [pause(lullMs), ask(till)]),
      ]),
      { label: labelOf('requests') },
    ),
    run('stock', {
      input: Object.fromEntries(stock.map(({ product, inStock }) => [product, inStock])),
      withinMs: 60_000 + lullMs + early.flatMap(({ calls }) => calls).length * 1000,
    }),
  ],
  goals: [
    goal('answered', (context) => answered(context, context.tills)),
    goal('correlated', ({ queue, tills }) => tills.map((till) => correlated(queue, till))),
    goal('acked', ({ program, stock, early, tills }) => [
      program('stock').acked(
        [...tills.flatMap(({ calls }) => calls.map(({ request }) => request)), ...early.map(() => PING)],
        { noun: 'request' },
      ),
      // The monitor's request has the same body as a till's for hay, and is owed no answer.
      program('stock').answeredBeforeAck(
        stock.filter(({ product }) => product !== PING.product).map(({ product }) => ({ product })),
        ({ product }) => stock.find((answer) => answer.product === product) ?? {},
        { noun: 'request' },
      ),
    ]),
  ],
});
