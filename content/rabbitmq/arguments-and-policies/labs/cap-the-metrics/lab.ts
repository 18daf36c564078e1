import { arrange, declareQueue, defineLab, goal, peer, publish, rabbitmqctl, run } from 'warren/lab';

const noun = 'reading';
const LIMIT = 5;
const BYSTANDERS = ['billing.metrics.daily', 'metrics-invoices'];
const ODD_METRICS = [
  'metrics.',
  'metrics.5xx',
  'metrics.CPU_load',
  'metrics.été/max',
  'metrics.eu.web.7.metrics.daily',
];
const ODD_BYSTANDERS = ['metrics', 'metrics2.cpu', 'metrics_old.cpu', 'Metrics.cpu', 'app-metrics.cpu', 'orders'];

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
  timing: { networkMs: 20, diskMs: 100 },
  plays: 2,
  data: (random, vary) => {
    const readings = () => random.list(7, 9, () => ({ id: random.id('reading'), value: random.integer(1, 99) }));
    const newcomer = `metrics.${random.pick(['disk', 'heap', 'mail', 'load'])}.${random.id('host')}`;
    const hasOddNames = vary.sometimes('the new team gives its queues unusual names');
    return {
      newcomers: [newcomer, ...(hasOddNames ? ODD_METRICS : [])],
      lateBystanders: [`${random.id('team')}.metrics.totals`, ...(hasOddNames ? ODD_BYSTANDERS : [])],
      type: vary.oneOf('the new team’s queues are {} queues', ['classic', 'quorum']),
      old: readings(),
      fresh: readings(),
      precious: readings(),
    };
  },
  story: ({ newcomers, lateBystanders, type, old, fresh, precious }) => [
    arrange('The queues fill up', [
      ...['metrics.cpu', ...BYSTANDERS].map((name) => declareQueue(name)),
      publish(old, { key: 'metrics.cpu' }),
      ...BYSTANDERS.map((key) => publish(precious, { key })),
    ]),
    rabbitmqctl({ file: 'policies.sh' }),
    run(
      peer('new-team', [
        ...[...newcomers, ...lateBystanders].map((name) => declareQueue(name, { type })),
        ...newcomers.map((key) => publish(fresh, { key })),
        ...lateBystanders.map((key) => publish(precious, { key })),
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
      queue('metrics.cpu').keepsMessages({ upTo: LIMIT }),
    ]),
    goal('future', 'So does a queue that is declared later', ({ queue, newcomers, fresh }) =>
      newcomers.flatMap((name) => [
        queue(name).has({ maxLength: LIMIT }),
        queue(name).holds(fresh.slice(-LIMIT), { noun }),
        queue(name).keepsMessages({ upTo: LIMIT }),
      ]),
    ),
    goal('bystanders', 'The other queues lose nothing', ({ queue, lateBystanders, precious }) =>
      [...BYSTANDERS, ...lateBystanders].flatMap((name) => [queue(name).holds(precious), queue(name).keepsMessages()]),
    ),
  ],
});
