import {
  advance,
  advise,
  anyMomentOf,
  arrange,
  declareQueue,
  decodeItem,
  defineLab,
  type Evidence,
  goal,
  type History,
  labelOf,
  met,
  missed,
  peer,
  publish,
  run,
  slowDisk,
  start,
  stop,
  waitUntil,
} from 'warren/lab';

const noun = 'message';
const BATCH = { withinMs: 20_000 };
const [STALL_MS, QUICK_WRITE_MS] = [8000, 5];
/** Long enough for one check, so that a posting meets the stall. */
const SLOW_FOR_MS = 1000;

type Entry = { id: string; checkMs: number };

const postingOf = ({ id }: Entry) => ({ posted: id });
const bank = (entries: Entry[]) => peer('bank', [publish(entries, { key: 'entries' })]);
const entriesIn = (history: History) => history.queuesNamed('entries').flatMap(({ copies }) => copies);
const hasFinished = (count: number) => (history: History) =>
  entriesIn(history).filter(({ ended }) => ended).length >= count;

/** The program that was last given an entry before an event. */
function holderOf(history: History, id: string, beforeEvent: number) {
  const copy = entriesIn(history).find(({ message }) => (decodeItem(message.info.body) as Entry | null)?.id === id);
  const delivery = copy?.events.findLast((event) => event.type === 'delivered' && event.id < beforeEvent);
  return delivery?.type === 'delivered' ? history.connections.get(delivery.connection)?.actor : undefined;
}

function postedInOrder({ queue, history, all }: Evidence & { all: Entry[] }) {
  const expected = 'no entry posted before an earlier one';
  const unposted = all.map(({ id }) => id);
  for (const { item, copy } of queue('postings').arrivals) {
    const [next = ''] = unposted;
    const id = (item as { posted?: string } | null)?.posted ?? '';
    if (id === next) unposted.shift();
    if (!unposted.includes(id)) continue;
    const poster = copy.message.published.actor;
    const holder = holderOf(history, next, copy.began.id);
    const why =
      holder === poster
        ? `\`${poster}\` had been given both, and did not finish the first before the second.`
        : `\`${poster}\` was given \`${id}\` although \`${next}\` was not finished. A queue that shares its messages among consumers cannot keep them in order.`;
    return missed({ expected, seen: `\`${id}\` before \`${next}\``, why, event: copy.began.id });
  }
  return met(expected);
}

export default defineLab({
  id: 'ledger-in-order',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 300 },
  plays: 3,
  data: (random, vary) => {
    // Slow and quick checks take turns, so that any two entries that are worked on together can pass each other.
    const entries = (count: number) =>
      Array.from({ length: count }, (_, index) => ({
        id: random.id('entry'),
        checkMs: index % 2 === 0 ? random.integer(400, 500) : random.integer(20, 80),
      }));
    const [first, second] = [entries(4), entries(3)];
    const victim = vary.oneOf('`{}` is the copy that is killed', ['ledger', 'ledger#2']);
    return {
      first,
      second,
      all: [...first, ...second],
      victim,
      stalls: vary.sometimes('the disk stalls for 8 seconds'),
    };
  },
  story: ({ first, second, all, victim, stalls }) => [
    arrange(labelOf('declare'), [declareQueue('postings')]),
    start('ledger'),
    start('ledger'),
    start(bank(first), { label: labelOf('first'), withinMs: 0 }),
    anyMomentOf(waitUntil(labelOf('working'), hasFinished(first.length), BATCH), 'the copy is killed', {
      after: (history) => entriesIn(history).length >= first.length,
    }),
    stop(victim, { only: true, label: labelOf('kill') }),
    run(bank(second), { label: labelOf('second') }),
    ...(stalls
      ? [slowDisk(STALL_MS), advance(SLOW_FOR_MS), slowDisk(QUICK_WRITE_MS, { label: labelOf('disk-recovers') })]
      : []),
    waitUntil(labelOf('finish'), hasFinished(all.length), BATCH),
  ],
  goals: [
    goal('in-order', (context) => [
      postedInOrder(context),
      ...context.all.map((entry) =>
        context.program('ledger').spentAtLeast(entry.checkMs, [entry], postingOf, { noun }),
      ),
    ]),
    goal('takes-over', ({ queue, all }) => [
      queue('entries').isEmpty({ noun }),
      queue('postings').holds(all.map(postingOf), { noun: 'posting', allowDuplicates: true }),
    ]),
    goal('safe', ({ queue, program, all }) => [
      queue('entries').has({ type: 'quorum' }),
      program('ledger').answeredBeforeAck(all, postingOf, { noun, confirmed: true }),
      advise(
        queue('postings').carries(all.map(postingOf), { deliveryMode: 2 }),
        'A restart discards a transient message.',
      ),
      queue('entries').keepsMessages(),
      queue('postings').keepsMessages(),
    ]),
  ],
});
