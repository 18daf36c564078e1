import fc from 'fast-check';
import { emptyExperiment } from '@/lib/grader/live/experiment.ts';
import { ExperimentRunner } from '@/lib/grader/live/experiment-runner.ts';
import { RecordingSession } from '@/lib/grader/live/recording-session.ts';
import { ShownSession } from '@/lib/grader/live/shown-session.ts';
import { applyUpdate, emptyLog } from '@/lib/grader/run-log.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { PythonRuntime } from '@/lib/sandbox/python/python-runtime.ts';
import { loadInterpreter } from '../support/python.ts';

/** Both sessions in this thread. Real time is counted, not measured: a slice is over after `stepsPerSlice` steps. */
export async function openLive(opening = {}, { stepsPerSlice = Infinity, tamper = (text) => text } = {}) {
  const experiment = { ...emptyExperiment({ nodes: 3, release: '4.2', seed: 1 }), ...opening };
  const log = emptyLog();
  function startStopwatch() {
    let reads = 0;
    return (limitMs) => limitMs <= 1000 && ++reads >= stepsPerSlice;
  }
  const options = { ...experiment, javascript: await loadRuntime(), startStopwatch };
  const shown = new ShownSession({ ...options, onUpdate: (update) => applyUpdate(log, structuredClone(update)) });
  const runner = new ExperimentRunner(experiment, {
    log,
    show: (command, recording) => shown.perform(command, recording),
    async openRecorder() {
      const session = new RecordingSession(options, new PythonRuntime(await loadInterpreter()));
      return async (command) => tamper(await session.perform(command));
    },
  });
  await runner.replay();
  return { runner, log, printed: () => log.output.map(({ text }) => text).join('') };
}

export const queue = (name, more = {}) => ({
  kind: 'declare-queue',
  name,
  type: 'classic',
  durable: true,
  autoDelete: false,
  args: {},
  ...more,
});
export const exchange = (name, type) => ({ kind: 'declare-exchange', name, type, args: {} });
export const bind = (to, from, key = '') => ({ kind: 'bind', queue: to, exchange: from, key, args: {} });
export const get = (from, settle = 'ack') => ({ kind: 'get', queue: from, settle });
export const ctl = (line, files = {}) => ({ kind: 'rabbitmqctl', line, files });
export const start = (file, text, node = 1) => ({ kind: 'start', file, args: [], node, files: { [file]: text } });
export const publish = (key, more = {}) => ({
  kind: 'publish',
  exchange: '',
  key,
  body: 'hello',
  headers: {},
  expiration: '',
  copies: 1,
  persistent: true,
  ...more,
});

export const JS = `const connection = await require('amqplib').connect(process.env.AMQP_URL);
const channel = await connection.createChannel();
await channel.assertQueue('jobs', { arguments: { 'x-queue-type': 'quorum' } });
`;
export const PY = `import os, random, time, pika
connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()
channel.queue_declare('jobs', durable=True, arguments={'x-queue-type': 'quorum'})
`;

export const PROGRAMS = {
  'producer.js': `${JS}setInterval(() => channel.sendToQueue('jobs', Buffer.from(\`\${Math.random()} \${Date.now()}\`)), 700);`,
  'worker.js': `${JS}channel.consume('jobs', (m) => setTimeout(() => { console.log(\`\${m.content}\`); channel.ack(m); }, 300));`,
  'busy.js': `${JS}await channel.prefetch(1);
channel.consume('jobs', (m) => { for (const end = Date.now() + 900; Date.now() < end; ); console.log('busy'); channel.ack(m); });`,
  'chatty.js': `let rounds = 0; const timer = setInterval(() => { for (let n = 0; n < 900; n++) setTimeout(() => {}); if (++rounds === 3) { clearInterval(timer); while (true) console.log(); } }, 900);`,
  'broken.js': 'const = 1;',
  'producer.py': `${PY}for n in range(5):\n  channel.basic_publish('', 'jobs', f'{random.random()} {time.time()}')\n  time.sleep(0.8)`,
  'worker.py': `${PY}for method, _, body in channel.consume('jobs'):\n  connection.sleep(0.4)\n  print(body.decode())\n  channel.basic_ack(method.delivery_tag)`,
};

/** Any action, with these programs among them. */
export function anyAction(files) {
  const name = fc.constantFrom('jobs', 'other');
  const node = fc.constantFrom(1, 2, 3);
  const args = fc.constantFrom({}, { 'x-message-ttl': 1500 }, { 'x-max-length': 2 });
  return fc.oneof(
    fc.tuple(name, fc.constantFrom('classic', 'quorum'), args).map(([to, type, args]) => queue(to, { type, args })),
    fc.constantFrom(exchange('events', 'topic'), bind('jobs', 'amq.fanout'), ctl('list_queues name messages')),
    fc.constantFrom(ctl(`set_policy ttl . '{"message-ttl":900}'`), { kind: 'restart' }, { kind: 'crash' }),
    fc.tuple(name, fc.integer({ min: 1, max: 4 })).map(([to, copies]) => publish(to, { copies })),
    fc.tuple(name, fc.constantFrom('ack', 'requeue', 'reject')).map(([from, settle]) => get(from, settle)),
    fc.record({ kind: fc.constantFrom('kill-node', 'stop-node', 'start-node'), node }, { noNullPrototype: true }),
    fc.constantFrom('worker', 'producer', 'busy', 'worker.py').map((name) => ({ kind: 'stop', name })),
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom(...files), node).map(([file, node]) => start(file, PROGRAMS[file], node)),
    },
  );
}
