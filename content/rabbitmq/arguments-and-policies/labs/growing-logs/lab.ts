import {
  advance,
  arrange,
  bindQueue,
  checkpoint,
  declareExchange,
  declareQueue,
  defineLab,
  goal,
  peer,
  publish,
  rabbitmqctl,
  run,
} from 'warren/lab';

const noun = 'line';
const LIMIT = 5;
const EXPIRES_MS = 6000;
const ODD = {
  plain: ['logs.debug', 'logs.debugger.web', 'logs.web.debug.cart', 'logs.5xx'],
  debug: ['logs.debug.EU-2.cart.v2'],
  bystanders: ['logs', 'logs-archive', 'logs_debug.cart', 'old.logs.debug.cart'],
};

export default defineLab({
  id: 'growing-logs',
  title: 'Incident: a capped queue filled the disk',
  brief: `
    From the night shift: “The disk alarm went off, and one of the log queues was enormous. I thought that those were
    capped. I checked, and the cap is still there. It has worked for a year.”

    The rules have not changed. Every queue whose name begins with \`logs.\` keeps only its newest 5 messages. Those that
    begin with \`logs.debug.\` are also deleted once they have gone unused for 6 seconds. The other log queues are never
    deleted, and no rule touches a queue that is not a log queue.

    Correct \`policies.sh\` so that all of that is true. You may add listings to it, to look around.`,
  hints: [
    'Add `rabbitmqctl list_queues name policy effective_policy_definition` at the end of the file. What does each queue really have?',
    'Both patterns match a debug queue. How many policies can apply to one queue?',
    'Only the policy with the highest priority applies, so it has to hold every key that its queues need.',
  ],
  timing: { networkMs: 20, diskMs: 100 },
  plays: 2,
  data: (random, vary) => {
    const odd = vary.sometimes('there are more queues, with names that are much alike') ? ODD : undefined;
    return {
      plain: ['logs.audit', ...(odd?.plain ?? [])],
      debug: [`logs.debug.${random.pick(['cart', 'search', 'login', 'stock'])}`, ...(odd?.debug ?? [])],
      bystanders: ['catalogs.debug.import', ...(odd?.bystanders ?? [])],
      lines: random.list(8, 10, () => ({ id: random.id('line') })),
      type: vary.oneOf('the log queues are {} queues', ['classic', 'quorum']),
    };
  },
  story: ({ plain, debug, bystanders, lines, type }) => [
    arrange('Services declare their queues', [
      declareExchange('logs', 'fanout'),
      ...[...plain, ...debug].flatMap((name) => [declareQueue(name, { type }), bindQueue(name, 'logs')]),
      ...bystanders.map((name) => declareQueue(name)),
    ]),
    rabbitmqctl({ file: 'policies.sh' }),
    run(peer('services', [publish(lines, { exchange: 'logs' })]), { label: 'The services write their logs' }),
    checkpoint('written'),
    // A quorum queue looks at its expiry only now and then.
    advance(type === 'quorum' ? 30_000 : 8000, { label: 'Leave the queues unused' }),
  ],
  goals: [
    goal('capped', 'Every log queue keeps only its newest 5', ({ queue, program, plain, debug, lines }) => [
      program('rabbitmqctl').ranCleanly(),
      ...[...plain, ...debug].flatMap((name) => {
        const written = queue(name).at('written');
        return [
          written.has({ maxLength: LIMIT }),
          written.holds(lines.slice(-LIMIT), { noun }),
          written.has({ messageTtlMs: undefined }),
        ];
      }),
    ]),
    goal('debug-goes', 'An unused debug queue is deleted', ({ queue, debug }) =>
      debug.flatMap((name) => [queue(name).at('written').has({ expiresMs: EXPIRES_MS }), queue(name).isAbsent()]),
    ),
    goal('others-stay', 'The other log queues stay, and no other queue is touched', ({ queue, plain, bystanders }) => [
      ...plain.flatMap((name) => [queue(name).wasKept(), queue(name).keepsMessages({ upTo: LIMIT })]),
      ...bystanders.map((name) => queue(name).at('written').keepsMessages()),
    ]),
  ],
});
