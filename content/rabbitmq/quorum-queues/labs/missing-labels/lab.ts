import {
  consume,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  met,
  missed,
  peer,
  publish,
  rabbitmqctl,
  run,
} from 'warren/lab';

const noun = 'label';
const MOST_TRIES = 50;

/** `tries` is how many deliveries it takes to print. */
type Label = { id: string; tries: number };
type Data = { printable: Label[]; hopeless: Label };

const printer = peer('printer', [
  consume('labels', {
    prefetch: 1,
    settle: ({ item, properties }) => {
      const tries = Number(properties.headers?.['x-delivery-count'] ?? 0) + 1;
      // Holding on to it ends the story when nothing else would.
      if (tries > MOST_TRIES) return 'hold';
      return tries >= (item as Label).tries ? 'ack' : 'requeue';
    },
  }),
]);

function givenUp({ history, queue }: Evidence) {
  const limit = queue('labels').state?.info.settings.deliveryLimit;
  const why =
    limit === undefined
      ? 'Nothing stops a label that can never print from coming back, so the printer would go on trying it for ever.'
      : `A delivery limit of ${limit} allows the first try, and then ${limit} more.`;
  const expected = `no label tried more than ${MOST_TRIES} times`;
  for (const { events } of history.copies.values()) {
    const extra = events.filter(({ type }) => type === 'delivered')[MOST_TRIES];
    if (extra) return missed({ expected, seen: `try number ${MOST_TRIES + 1}`, why, event: extra.id });
  }
  return met(expected);
}

export default defineLab<Data>({
  id: 'missing-labels',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 100 },
  plays: 2,
  data: (random) => {
    const label = (tries: number) => ({ id: random.id('label'), tries });
    return { printable: random.shuffle([1, 1, random.integer(2, 6), 30].map(label)), hopeless: label(1000) };
  },
  story: ({ printable, hopeless }) => [
    run('topology'),
    rabbitmqctl({ file: 'operator.sh' }),
    run(peer('shop', [publish([...printable, hopeless], { key: 'labels' })]), {
      label: labelOf('requests'),
    }),
    run(printer, { label: labelOf('printer') }),
  ],
  goals: [
    goal('printed', ({ program, queue, printable }) => [
      program('printer').acked(printable, { noun }),
      queue('labels').keepsMessages(),
    ]),
    goal('given-up', (context) => [
      givenUp(context),
      context.queue('labels').isEmpty({ noun }),
      context.queue('labels').each([context.hopeless], 'the bad label given up for its number of tries', ({ copy }) =>
        copy.ended?.reason === 'delivery_limit'
          ? undefined
          : {
              seen: 'it left for another reason',
              why: 'Only the number of tries tells a bad label from a good one that has had a long wait.',
            },
      ),
    ]),
    goal('still-quorum', ({ queue }) => queue('labels').has({ type: 'quorum' })),
  ],
});
