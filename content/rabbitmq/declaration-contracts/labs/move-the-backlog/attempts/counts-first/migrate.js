import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createConfirmChannel();

const { messageCount } = await channel.checkQueue('invoices');

await channel.assertQueue('invoices.v2', { durable: true, arguments: { 'x-single-active-consumer': true } });
await channel.bindQueue('invoices.v2', 'sales', '');
await channel.unbindQueue('invoices', 'sales', '');

for (let moved = 0; moved < messageCount; moved++) {
  const message = await channel.get('invoices');
  if (!message) break;
  channel.sendToQueue('invoices.v2', message.content, message.properties);
  await channel.waitForConfirms();
  channel.ack(message);
}
await channel.close();

await connection.close();
