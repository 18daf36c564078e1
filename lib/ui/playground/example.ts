import { LATEST_RELEASE } from '../../broker/release-names.ts';
import { isPythonFile, isStartable } from '../../grader/live/actions.ts';
import { emptyExperiment } from '../../grader/live/experiment.ts';
import type { Work } from './link.ts';

const NEW_JAVASCRIPT = `import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createChannel();
`;

const NEW_PYTHON = `import os
import pika

url = pika.URLParameters(os.environ['AMQP_URL'])
connection = pika.BlockingConnection(url)
channel = connection.channel()
`;

/** What a new file starts with. */
export function openingLinesOf(file: string): string {
  if (isPythonFile(file)) return NEW_PYTHON;
  return isStartable(file) && !/\.c[jt]s$/.test(file) ? NEW_JAVASCRIPT : '';
}

const CONNECT = `import amqp from 'amqplib';
import { setTimeout } from 'timers/promises';

const url = process.env.AMQP_URL;
const connection = await amqp.connect(url);
const channel = await connection.createChannel();
await channel.assertQueue('jobs', {
  durable: true,
  arguments: { 'x-queue-type': 'quorum' },
});
`;

/** What the playground opens with at first. */
export const EXAMPLE: Work = {
  experiment: emptyExperiment({ nodes: 3, release: LATEST_RELEASE, seed: 1 }),
  files: {
    'producer.js': `${CONNECT}
for (let job = 1; job <= 30; job++) {
  const body = Buffer.from(\`job \${job}\`);
  channel.sendToQueue('jobs', body);
  await setTimeout(1000);
}
await connection.close();
`,
    'worker.js': `${CONNECT}
await channel.prefetch(1);
await channel.consume('jobs', async (message) => {
  await setTimeout(1500);
  console.log('done:', message.content.toString());
  channel.ack(message);
});
`,
    'worker.py': `${NEW_PYTHON}channel.queue_declare(
    'jobs', durable=True, arguments={'x-queue-type': 'quorum'})


def on_job(channel, method, properties, body):
    connection.sleep(1.5)
    print('done:', body.decode())
    channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=1)
channel.basic_consume('jobs', on_job)
channel.start_consuming()
`,
  },
};
