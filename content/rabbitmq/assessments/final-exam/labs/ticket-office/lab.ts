import {
  advance,
  arrange,
  checkpoint,
  declareQueue,
  defineLab,
  type Evidence,
  type Finding,
  goal,
  killNode,
  met,
  peer,
  publish,
  run,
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
  arrange('Declare `tickets`', [declareQueue('tickets', { type: 'quorum' })]),
  run('topology'),
];

/** Equal bodies are not duplicates, which a comparison of bodies alone would explain badly. */
function bothServed(queue: Evidence['queue'], pair: Booking[]): Finding {
  const expected = 'a ticket for each of two customers who book one show';
  const served = queue('tickets').arrivals.filter(({ item }) => pair.some(({ body }) => ticketFor(body) === item));
  const why = 'Their bookings have the same body, and different ids.';
  return served.length === 1 ? { met: false, expected, seen: 'one ticket', why } : met(expected);
}

export default defineLab({
  id: 'ticket-office',
  title: 'The ticket office',
  brief: `
    A website publishes bookings, such as \`{"show": "show-17"}\`, to the queue \`bookings\`, through the default exchange.
    Each has a \`message_id\`. The website sometimes sends a booking twice, under the same id. Two customers may book the
    same show.

    \`topology.js\` runs once. It must declare \`bookings\` and \`bookings.failed\`, so that both keep working while any one
    of the three nodes is dead. A booking that has waited for 4 seconds must move to \`bookings.failed\`, whether or not
    the issuer is running.

    \`issuer.js\` must publish one ticket for each booking to the queue \`tickets\`, which exists. A ticket is the text
    \`ticket for show-17\`, with the booking’s id as its \`correlation_id\`. It is enough to remember ids in memory. A
    message whose content type is not \`application/json\`, or whose body does not parse, gets no ticket, and must end up in
    \`bookings.failed\`.

    The issuer may hold at most 5 bookings at a time, and a crash of the issuer or the broker must never lose one. Nothing
    may be left in \`bookings\` at the end. Keep connecting to \`AMQP_URL\`, as the starter does: it always names a
    node that is running.`,
  hints: ['Start with `topology.js`. The first goals need nothing else.'],
  nodes: 3,
  data: (random) => {
    const book = (): Booking => ({ messageId: random.id('booking'), body: { show: random.id('show') } });
    const [repeated, popular] = [book(), book()];
    return {
      stale: random.list(2, 3, book),
      plain: random.list(4, 6, book),
      repeated,
      pair: [popular, { ...popular, messageId: random.id('booking') }],
      mislabelled: book(),
      truncated: `{"show": "${random.id('show')}`,
    };
  },
  story: ({ stale, plain, repeated, pair, mislabelled, truncated }) => [
    ...setUp(),
    run(peer('website', [send(stale)]), { label: 'Bookings arrive while the issuer is off' }),
    advance(5500),
    checkpoint('waited'),
    killNode(1),
    run(
      peer('website', [
        send([repeated, ...plain, ...pair, repeated]),
        publish([mislabelled.body], {
          key: 'bookings',
          properties: { messageId: mislabelled.messageId, contentType: 'text/plain' },
        }),
        publish([truncated], {
          key: 'bookings',
          properties: { messageId: 'booking-1', contentType: 'application/json' },
        }),
      ]),
      { label: 'More bookings arrive', withinMs: 5000 },
    ),
    run('issuer', { node: 2, label: 'Run `issuer` on node 2', withinMs: 3000 }),
  ],
  goals: [
    goal('stale', 'Bookings that wait too long move to `bookings.failed`', ({ queue, stale }) => [
      queue('bookings').at('waited').has({ messageTtlMs: 4000 }),
      queue('bookings.failed').at('waited').holds(bodies(stale), { noun, deadLettered: 'expired' }),
    ]),
    goal('dead-node', 'Bookings are accepted while node 1 is dead', ({ program, plain }) =>
      program('website').hadConfirmed(bodies(plain), { noun, allowOthers: true }),
    ),
    goal('tickets', 'Bookings get tickets that carry their ids', ({ queue, plain }) =>
      plain.map(({ body, messageId }) => queue('tickets').carries([ticketFor(body)], { correlationId: messageId })),
    ),
    goal('once-each', 'Each booking gets exactly one ticket', ({ queue, plain, repeated, pair }) => [
      bothServed(queue, pair),
      queue('tickets').holds(bodies([repeated, ...plain, ...pair]).map(ticketFor), { noun: 'ticket' }),
      queue('bookings').isEmpty({ noun }),
    ]),
    goal(
      'bad-messages',
      'Bad messages, and no good ones, end up in `bookings.failed`',
      ({ queue, stale, mislabelled, truncated }) => {
        const failed = queue('bookings.failed');
        const expired = bodies(stale).filter((body) => failed.holds([body], { allowOthers: true }).met);
        return failed.holds([...expired, mislabelled.body, truncated]);
      },
    ),
    goal(
      'careful',
      'The issuer holds few bookings, and never lets one go too soon',
      ({ program, plain, mislabelled, truncated }) => [
        program('issuer').acked(bodies(plain), { noun, allowOthers: true }),
        program('issuer').heldAtMost(5, { noun }),
        program('issuer').answeredBeforeAck(bodies(plain), ticketFor, { noun, confirmed: true }),
        program('issuer').answeredBeforeAck([mislabelled.body, truncated], (body) => body, { confirmed: true }),
      ],
    ),
  ],
});
