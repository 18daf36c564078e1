import { z } from 'zod';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { RELEASES, type Shared, unpackFragment } from '../workbench/playground-link.ts';

const sharedSchema = z.object({
  files: sourceFilesSchema.refine((files) => Object.keys(files).length > 0),
  nodes: z.literal([1, 3]),
  release: z.enum(RELEASES),
});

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

const FIRST_VISIT: Shared = {
  nodes: 3,
  release: '4.2',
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
  },
};

/** What the playground opens with, for the fragment of its address. */
export function openingFor(fragment: string): { shared: Shared; isDamaged: boolean } {
  if (fragment === '') return { shared: FIRST_VISIT, isDamaged: false };
  try {
    return { shared: sharedSchema.parse(unpackFragment(fragment)), isDamaged: false };
  } catch {
    return { shared: FIRST_VISIT, isDamaged: true };
  }
}
