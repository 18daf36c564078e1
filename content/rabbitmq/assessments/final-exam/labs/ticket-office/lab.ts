import {
  advance,
  advise,
  arrange,
  checkpoint,
  consume,
  declareQueue,
  defineLab,
  type Evidence,
  type Finding,
  goal,
  killNode,
  labelOf,
  met,
  peer,
  publish,
  run,
  slowDisk,
} from 'warren/lab';

interface Booking {
  messageId: string;
  body: { show: string };
}

const noun = 'booking';
export const ticketFor = ({ show }: Booking['body']) => `ticket for ${show}`;
const bodies = (bookings: Booking[]) => bookings.map(({ body }) => body);

export const send = (bookings: Booking[]) =>
  publish(bodies(bookings), { key: 'bookings', properties: (_, index) => ({ messageId: bookings[index]?.messageId }) });

export const setUp = () => [
  arrange(labelOf('declare'), [declareQueue('tickets', { type: 'quorum' })]),
  run('topology'),
];

/** Equal bodies are not duplicates, which a comparison of bodies alone would explain badly. */
function bothServed(queue: Evidence['queue'], pair: Booking[]): Finding {
  const expected = 'a ticket for each of two customers who book one show';
  const served = queue('tickets').arrivals.filter(({ item }) => pair.some(({ body }) => ticketFor(body) === item));
  const why = 'Their bookings have the same body, and different ids.';
  return served.length === 1 ? { met: false, expected, seen: 'one ticket', why } : met(expected);
}

/** A booking that the issuer does not reach within 4 seconds is owed no ticket. */
function expiredAmong(queue: Evidence['queue'], bookings: Booking[]): Booking[] {
  const { arrivals } = queue('bookings.failed').at('served');
  const expired = arrivals.filter(({ copy }) => copy.message.death?.event.reason === 'expired');
  return bookings.filter(({ messageId }) => expired.some(({ properties }) => properties.messageId === messageId));
}

export default defineLab({
  id: 'ticket-office',
  alsoOn: '4.3',
  nodes: 3,
  // Any slower, and bookings would expire while a right issuer waits for its confirms.
  timing: { networkMs: 10, diskMs: 100 },
  plays: 3,
  data: (random, vary) => {
    const book = (): Booking => ({ messageId: random.id('booking'), body: { show: random.id('show') } });
    const [repeated, popular] = [book(), book()];
    const [stale, plain] = [random.list(2, 3, book), random.list(4, 6, book)];
    const pair = [popular, { ...popular, messageId: random.id('booking') }];
    const spoil = (body: string | object, contentType?: string) => ({
      body,
      contentType,
      messageId: random.id('booking'),
    });
    const bad = [spoil(book().body, 'text/plain'), spoil(`{"show": "${random.id('show')}`, 'application/json')];
    if (vary.sometimes('one message has no content type, and one has no body')) {
      bad.push(spoil(book().body), spoil('', 'application/json'));
    }
    if (vary.sometimes('a content type only begins like the right one'))
      bad.push(spoil(book().body, 'application/json-seq'));
    if (vary.sometimes('a show’s name is not plain English')) repeated.body.show = 'Élektra «Ω»';
    const gap = vary.integer('{} more bookings come between a booking and its repeat', 0, 120);
    return {
      stale,
      plain,
      repeated,
      pair,
      bad,
      sent: [
        repeated,
        ...(vary.sometimes('a booking is sent twice in a row') ? [repeated] : []),
        ...plain,
        ...pair,
        repeated,
      ],
      rush: gap > 0 ? [...random.list(gap, gap, book), repeated] : [],
      last: book(),
    };
  },
  story: ({ stale, sent, bad, rush, last }) => [
    ...setUp(),
    run(peer('website', [send(stale)]), { label: labelOf('stale-bookings') }),
    advance(5500),
    checkpoint('waited'),
    killNode(1),
    run(
      peer('website', [
        send(sent),
        ...bad.map(({ body, ...properties }) => publish([body], { key: 'bookings', properties })),
        send(rush),
      ]),
      { label: labelOf('rush'), withinMs: 5000 },
    ),
    // In a rush, it runs until whatever it has not reached has expired.
    run('issuer', { node: 2, label: labelOf('issuer-on-2'), withinMs: rush.length > 0 ? 5000 : 3000 }),
    checkpoint('served'),
    run(peer('website', [send([last])]), { label: labelOf('last-booking'), withinMs: 5000 }),
    run(peer('old-issuer', [consume('bookings', { settle: 'hold' })]), {
      label: labelOf('other-issuer'),
    }),
    slowDisk(1500),
    run('issuer', { node: 3, label: labelOf('issuer-on-3'), withinMs: 3000 }),
  ],
  goals: [
    goal('stale', ({ queue, stale }) => [
      queue('bookings').at('waited').has({ messageTtlMs: 4000, expiresMs: undefined }),
      queue('bookings.failed').at('waited').holds(bodies(stale), { noun, deadLettered: 'expired' }),
      queue('bookings').keepsMessages({ forMs: 4000 }),
      queue('bookings.failed').keepsMessages(),
    ]),
    goal('dead-node', ({ program, plain }) =>
      program('website').hadConfirmed(bodies(plain), { noun, allowOthers: true }),
    ),
    goal('tickets', ({ queue, plain }) => [
      ...plain.map(({ body, messageId }) => queue('tickets').carries([ticketFor(body)], { correlationId: messageId })),
      queue('tickets').keepsMessages(),
    ]),
    goal('once-each', ({ queue, plain, repeated, pair, rush }) => {
      const expired = expiredAmong(queue, rush);
      const reached = rush.filter((booking) => booking !== repeated && !expired.includes(booking));
      return [
        bothServed(queue, pair),
        queue('tickets')
          .at('served')
          .holds(bodies([repeated, ...plain, ...pair, ...reached]).map(ticketFor), { noun: 'ticket' }),
        queue('bookings').isEmpty({ noun }),
      ];
    }),
    goal('bad-messages', ({ queue, stale, rush, bad }) =>
      queue('bookings.failed')
        .at('served')
        .holds([...expiredAmong(queue, [...stale, ...rush]), ...bad].map(({ body }) => body)),
    ),
    goal('careful', ({ queue, program, plain, bad, last }) => [
      program('issuer').acked(bodies(plain), { noun, allowOthers: true }),
      program('issuer').heldAtMost(5, { noun }),
      advise(
        queue('tickets').holds([ticketFor(last.body)], { noun: 'ticket', allowOthers: true }),
        'An issuer that crashed had taken that booking, and had issued no ticket for it.',
      ),
      program('issuer').answeredBeforeAck(bodies([...plain, last]), ticketFor, { noun, confirmed: true }),
      program('issuer').answeredBeforeAck(
        bad.map(({ body }) => body),
        (body) => body,
        { confirmed: true },
      ),
    ]),
  ],
});
