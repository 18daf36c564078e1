import { arrange, declareQueue, defineLab, goal, peer, publish, rabbitmqctl, run } from 'warren/lab';

const noun = 'reading';
const LIMIT = 5;
const BYSTANDERS = ['billing.metrics.daily', 'metrics-invoices'];

export default defineLab({
  id: 'cap-the-metrics',
  title: 'Cap queues that you did not declare',
  brief: `
    Several teams send readings to queues whose names begin with \`metrics.\` (the dot included). Nobody is reading them
    today, and they keep growing. Only the newest readings matter. You cannot change the teams’ code, and they add new
    queues without telling you.

    Write commands in \`policies.sh\` so that each such queue, now and in future, keeps only its newest 5 messages. Every
    other queue must keep all that it is sent.`,
  hints: [
    'An argument would need a new queue and new code. What can an operator change from outside?',
    'A policy has a name, a pattern and a definition. Its keys have no `x-`. The pattern is a regular expression, and matches anywhere in a name unless you anchor it.',
    'Use the pattern `^metrics\\.` and the definition `{"max-length": 5}`, each in single quotes.',
  ],
  data: (random) => {
    const readings = () => random.list(7, 9, () => ({ id: random.id('reading'), value: random.integer(1, 99) }));
    const newcomer = `metrics.${random.pick(['disk', 'heap', 'mail', 'load'])}.${random.id('host')}`;
    return {
      newcomer,
      lateBystander: `${random.id('team')}.metrics.totals`,
      old: readings(),
      fresh: readings(),
      precious: readings(),
    };
  },
  story: ({ newcomer, lateBystander, old, fresh, precious }) => [
    arrange('The queues fill up', [
      ...['metrics.cpu', ...BYSTANDERS].map((name) => declareQueue(name)),
      publish(old, { key: 'metrics.cpu' }),
      ...BYSTANDERS.map((key) => publish(precious, { key })),
    ]),
    rabbitmqctl({ file: 'policies.sh' }),
    run(
      peer('new-team', [
        ...[newcomer, lateBystander].map((name) => declareQueue(name)),
        publish(fresh, { key: newcomer }),
        publish(precious, { key: lateBystander }),
      ]),
      { label: 'A team adds queues of its own' },
    ),
  ],
  goals: [
    goal('existing', '`metrics.cpu` keeps its newest 5', ({ queue, program, old }) => [
      program('rabbitmqctl').ranCleanly(),
      queue('metrics.cpu').wasKept(),
      queue('metrics.cpu').has({ maxLength: LIMIT }),
      queue('metrics.cpu').holds(old.slice(-LIMIT), { noun }),
    ]),
    goal('future', 'So does a queue that is declared later', ({ queue, newcomer, fresh }) => [
      queue(newcomer).has({ maxLength: LIMIT }),
      queue(newcomer).holds(fresh.slice(-LIMIT), { noun }),
    ]),
    goal('bystanders', 'The other queues lose nothing', ({ queue, lateBystander, precious }) =>
      [...BYSTANDERS, lateBystander].map((name) => queue(name).holds(precious)),
    ),
  ],
});
