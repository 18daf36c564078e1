import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.assertExchange('scans', 'headers', { durable: true });
for (const queue of ['ocr', 'review', 'archive'])
  await channel.assertQueue(queue, { durable: true, ...(queue === 'archive' && { maxLength: 1000 }) });

await channel.bindQueue('ocr', 'scans', '', { 'x-match': 'all', format: 'pdf', dpi: 600 });
await channel.bindQueue('review', 'scans', '', { 'x-match': 'any', format: 'png', signed: false });
await channel.bindQueue('archive', 'scans', '', { 'x-match': 'all' });

await connection.close();
