import { arrange, declareQueue, defineLab, type Evidence, goal, labelOf, met, missed, publish, run } from 'warren/lab';

const noun = 'mail';
const SEND_MS = 500;
const [SOONEST_MS, LATEST_MS] = [60_000, 3_600_000];

const statusOf = ({ id }: { id: string }) => ({ sent: id });

/** On 4.2 such a thing works, and the broker only notes it. On 4.3 it fails, and the other checks see that. */
function reliesOnNone({ history }: Evidence, changes: string[]) {
  const expected = 'nothing that works only before 4.3';
  const note = history.events.find(
    (event) => event.type === 'note' && changes.some((change) => event.topic === `4.3/${change}`),
  );
  if (note?.type !== 'note') return met(expected);
  return missed({ expected, seen: 'something that 4.3 changes', why: note.text, event: note.id });
}

function expiresInTime({ queue }: Evidence) {
  const { state } = queue('mail-status');
  if (!state) return queue('mail-status').exists();
  const expected = '`mail-status` deleted after a minute to an hour without use';
  const { expiresMs } = state.info.settings;
  if (expiresMs !== undefined && expiresMs >= SOONEST_MS && expiresMs <= LATEST_MS) return met(expected);
  const [seen, why] =
    expiresMs === undefined
      ? ['it has no expiry', 'Nothing deletes it, if no dashboard ever reads it.']
      : [`an expiry of ${expiresMs} ms`, '`x-expires` is in milliseconds.'];
  return missed({ expected, seen, why, event: state.queue.began.id });
}

export default defineLab({
  id: 'ready-for-the-upgrade',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 200 },
  plays: 2,
  data: (random) => {
    const mail = (to: string) => ({ id: random.id('mail'), to });
    const good = random.list(3, 4, () => mail(`${random.id('user')}@example.com`));
    const bad = [mail(random.id('user'))];
    return { good, bad, all: random.shuffle([...good, ...bad]) };
  },
  story: ({ all }) => [
    arrange(labelOf('declare'), [
      declareQueue('mails.parked', { type: 'quorum' }),
      declareQueue('mails', {
        type: 'quorum',
        arguments: { 'x-delivery-limit': 2, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'mails.parked' },
      }),
      publish(all, { key: 'mails' }),
    ]),
    run('mailer', { withinMs: 20_000 }),
  ],
  goals: [
    goal('declares', (context) => [
      context.program('mailer').ranCleanly(),
      reliesOnNone(context, ['transient-queue', 'queue-version', 'master-locator']),
    ]),
    goal('parks', (context) => [
      reliesOnNone(context, ['quorum-nack']),
      context.queue('mails.parked').holds(context.bad, { noun, deadLettered: 'delivery_limit' }),
    ]),
    goal('reports', ({ queue, program, good }) => [
      queue('mail-status').received(good.map(statusOf), { noun: 'report' }),
      program('mailer').acked(good, { noun }),
      program('mailer').answeredBeforeAck(good, statusOf, { noun }),
      program('mailer').spentAtLeast(SEND_MS, good, statusOf, { noun }),
    ]),
    goal('goes-away', (context) => [
      context.queue('mail-status').has({ type: 'classic', exclusive: false, autoDelete: false }),
      expiresInTime(context),
    ]),
  ],
});
