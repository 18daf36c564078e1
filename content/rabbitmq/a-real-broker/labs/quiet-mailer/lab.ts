import {
  advance,
  arrange,
  consume,
  declareQueue,
  defineLab,
  goal,
  labelOf,
  peer,
  publish,
  rabbitmqctl,
  run,
  start,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'signup';
const welcome = ({ id }: { id: string }) => `welcome ${id}`;

export default defineLab({
  id: 'quiet-mailer',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const wishes = [true, ...random.shuffle([true, true, false, false]), ...random.shuffle([true, true, false]), true];
    const signup = (wantsMail: boolean | null) => ({ id: random.id('user'), wantsMail });
    const unwilling = vary.integer('the last {} signups want no mail', 0, 120);
    const willing = vary.integer('{} more people want a mail', 0, 60);
    const lullMs = vary.duration('somebody else signs up {} later', 0, 600_000);
    return {
      lullMs,
      late: lullMs > 0 ? [signup(true)] : [],
      signups: [
        ...wishes.map(signup),
        ...(vary.sometimes('one signup’s `wantsMail` is `null`') ? [signup(null)] : []),
        ...random.list(willing, willing, () => signup(true)),
        ...random.list(unwilling, unwilling, () => signup(false)),
      ],
      wasRestarted: vary.sometimes('the mailer was holding two signups when it was last restarted'),
    };
  },
  story: ({ signups, late, lullMs, wasRestarted }) => [
    arrange(labelOf('sign-ups'), [
      declareQueue('signups'),
      declareQueue('outbox'),
      publish(signups, { key: 'signups' }),
      ...(wasRestarted ? [consume('signups', { count: 2, settle: 'hold' })] : []),
    ]),
    start('mailer', { withinMs: 150 * signups.length }),
    ...(late.length > 0
      ? [
          advance(lullMs),
          run(peer('website', [publish(late, { key: 'signups' })]), { label: labelOf('late') }),
          waitUntilIdle(),
        ]
      : []),
    rabbitmqctl('rabbitmqctl list_queues name messages_ready messages_unacknowledged consumers', {
      label: labelOf('list-queues'),
    }),
    rabbitmqctl('rabbitmqctl list_consumers queue_name ack_required prefetch_count', {
      label: labelOf('list-consumers'),
    }),
  ],
  goals: [
    goal('welcomed', ({ queue, program, signups, late }) => {
      const willing = [...signups, ...late].filter(({ wantsMail }) => wantsMail);
      return [
        program('mailer').received(willing, { noun, allowOthers: true, allowDuplicates: true }),
        queue('outbox').holds(willing.map(welcome), { noun: 'mail' }),
        queue('outbox').keepsMessages(),
      ];
    }),
    goal('drained', ({ queue }) => {
      const [held] = queue('signups').state?.unacked ?? [];
      const empty = queue('signups').isEmpty({ noun });
      const why = 'A signup that is delivered stays in the queue until the mailer acknowledges or discards it.';
      return [queue('signups').wasKept(), held ? { ...empty, why, event: held.delivery?.id } : empty];
    }),
    goal('still-safe', ({ program, signups }) =>
      program('mailer').answeredBeforeAck(
        signups.filter(({ wantsMail }) => wantsMail),
        welcome,
        { noun },
      ),
    ),
  ],
});
