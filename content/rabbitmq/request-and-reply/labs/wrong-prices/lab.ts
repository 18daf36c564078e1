import { advise, arrange, consume, declareQueue, defineLab, goal, labelOf, peer, run, start } from 'warren/lab';

type Basket = { id: string; product: string; quantity: number };
type ByBasket = Record<string, number>;

const SOLD = ['clover', 'hay', 'kale', 'parsley'];
const NOT_SOLD = ['marrows', 'truffles', 'quinces', 'medlars', 'sorrel'];

const pricer = (name: string, prices: ByBasket, workMs: ByBasket) =>
  peer(name, [
    consume('pricing.requests', {
      prefetch: 1,
      workMs: ({ item }) => workMs[(item as Basket | null)?.id ?? ''] ?? 20,
      reply: ({ item }) => {
        const cents = prices[(item as Basket | null)?.id ?? ''];
        return cents === undefined ? undefined : { cents };
      },
    }),
  ]);

export default defineLab({
  id: 'wrong-prices',
  alsoOn: '4.3',
  // Any slower, and the delays would blur which side of 2 seconds an answer is on.
  timing: { networkMs: 5, diskMs: 10 },
  plays: 3,
  data: (random, vary) => {
    const basket = (product = random.pick(SOLD)) => ({
      id: random.id('order'),
      product,
      quantity: random.integer(1, 9),
    });
    // Neither its product nor its place in the list gives away which basket is answered too late.
    const early = random.list(0, 2, () => basket());
    const [slow, quick, tooSlow, notSold] = [basket(), basket('kale'), basket(), basket(random.pick(NOT_SOLD))];
    const rest = [notSold, basket('kale'), ...random.list(2, 3, () => basket())];
    const isJustInTime = vary.sometimes('one answer takes almost 1.9 seconds');
    // Both servers must not be kept busy while other baskets wait.
    const baskets = isJustInTime
      ? [slow, ...early, quick, ...rest, tooSlow]
      : [...early, slow, quick, tooSlow, ...rest];
    const sold = baskets.filter(({ id }) => id !== notSold.id);
    const prices = Object.fromEntries(sold.map(({ id }, index) => [id, 100 * random.integer(2, 90) + index]));
    if (vary.sometimes('one basket costs 0 cents')) prices[slow.id] = 0;
    if (vary.sometimes('two customers have the same things in their baskets')) {
      const twin = { ...quick, id: random.id('order') };
      baskets.splice(baskets.indexOf(quick), 0, twin);
      prices[twin.id] = prices[quick.id] ?? 0;
    }
    const quotes = baskets.map(({ id }) => ({ id, cents: id === tooSlow.id ? null : (prices[id] ?? null) }));
    const lateMs = vary.duration('a late answer takes {}', 2200, 3000, 3000);
    return { baskets, prices, quotes, workMs: { [slow.id]: isJustInTime ? 1880 : 500, [tooSlow.id]: lateMs } };
  },
  story: ({ baskets, prices, workMs }) => [
    arrange(labelOf('declare'), [declareQueue('pricing.requests'), declareQueue('quotes')]),
    start(pricer('pricer-a', prices, workMs)),
    start(pricer('pricer-b', prices, workMs)),
    run('quoter', { input: baskets, withinMs: 20_000 }),
  ],
  goals: [
    goal('right-prices', ({ queue, quotes }) =>
      advise(
        queue('quotes').holds(quotes, { noun: 'quote' }),
        'Follow one basket from its request to its reply, and see which quote got that price.',
      ),
    ),
  ],
});
