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
const BYSTANDER = 'catalogs.debug.import';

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
  data: (random) => ({
    debug: `logs.debug.${random.pick(['cart', 'search', 'login', 'stock'])}`,
    lines: random.list(8, 10, () => ({ id: random.id('line') })),
  }),
  story: ({ debug, lines }) => [
    arrange('Services declare their queues', [
      declareExchange('logs', 'fanout'),
      ...['logs.audit', debug].flatMap((name) => [declareQueue(name), bindQueue(name, 'logs')]),
      declareQueue(BYSTANDER),
    ]),
    rabbitmqctl({ file: 'policies.sh' }),
    run(peer('services', [publish(lines, { exchange: 'logs' })]), { label: 'The services write their logs' }),
    checkpoint('written'),
    advance(8000),
  ],
  goals: [
    goal('capped', 'Every log queue keeps only its newest 5', ({ queue, program, debug, lines }) => [
      program('rabbitmqctl').ranCleanly(),
      ...['logs.audit', debug].flatMap((name) => {
        const written = queue(name).at('written');
        return [written.has({ maxLength: LIMIT }), written.holds(lines.slice(-LIMIT), { noun })];
      }),
    ]),
    goal('debug-goes', 'An unused debug queue is deleted', ({ queue, debug }) => [
      queue(debug).at('written').has({ expiresMs: 6000 }),
      queue(debug).isAbsent(),
    ]),
    goal('others-stay', 'The other log queues stay, and no other queue is touched', ({ queue }) => [
      queue('logs.audit').wasKept(),
      queue('logs.audit').has({ expiresMs: undefined }),
      queue(BYSTANDER).at('written').has({ maxLength: undefined, expiresMs: undefined }),
    ]),
  ],
});
