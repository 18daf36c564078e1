import amqp from 'amqplib';

const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
const channel = await connection.createChannel();

await channel.checkExchange('sales');

// Create `invoices.v2`, and send new orders there in place of `invoices`.

await connection.close();
