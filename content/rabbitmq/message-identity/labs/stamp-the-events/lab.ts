import { arrange, declareQueue, defineLab, goal, labelOf, run } from 'warren/lab';

const NEW_YEAR_MS = Date.UTC(2026, 0, 1);
const KINDS = ['placed', 'paid', 'packed'];

export default defineLab({
  id: 'stamp-the-events',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const [usualRow, startMs] = [random.integer(100, 900), NEW_YEAR_MS + random.integer(1, 9000) * 1000];
    const firstRow = vary.sometimes('the rows are numbered from 0') ? 0 : usualRow;
    const orders = 2 + vary.integer('there are {} more orders', 0, 35);
    const steps = random
      .list(orders, orders, () => random.id('order'))
      .flatMap((order) => KINDS.map((kind) => ({ order, kind })));
    const offsetMs = vary.integer('the first event happens {} ms into a second', 0, 999);
    const gapMs = vary.sometimes('all the events happen in one millisecond') ? 0 : 7100;
    // Pairs of events share a millisecond, as those of one transaction do.
    const events = steps.map((step, index) => ({
      row: firstRow + index,
      ...step,
      occurredAt: startMs + offsetMs + Math.floor(index / 2) * gapMs,
    }));
    return { events, first: events.slice(0, 4), second: events.slice(2) };
  },
  story: ({ first, second }) => [
    arrange(labelOf('declare'), [declareQueue('events')]),
    run('relay', { input: first }),
    run('relay', { input: second, label: labelOf('relay-again') }),
  ],
  goals: [
    goal('sent', ({ queue, first, second }) => queue('events').holds([...first, ...second], { noun: 'event' })),
    goal('identity', ({ queue, events }) => {
      const seen: { row: number; id: string }[] = [];
      return queue('events').each(
        events,
        'a message id that follows from the event',
        ({ properties: { messageId: id } }, { row }) => {
          if (!id)
            return {
              seen: 'no `message_id`',
              why: 'The broker does not add one. The publisher must set the property.',
            };
          const clash = seen.find((other) => (other.row === row) !== (other.id === id));
          seen.push({ row, id });
          if (!clash) return undefined;
          return clash.row === row
            ? {
                seen: `row ${row} as \`${clash.id}\`, then as \`${id}\``,
                why: 'A consumer would take the repeat for a new event.',
              }
            : {
                seen: `\`${id}\` on rows ${clash.row} and ${row}`,
                why: 'A consumer would take the second event for a repeat, and skip it.',
              };
        },
      );
    }),
    goal('timestamp', ({ queue, events }) =>
      queue('events').carries(events, ({ occurredAt }) => ({ timestamp: Math.floor(occurredAt / 1000) })),
    ),
  ],
});
