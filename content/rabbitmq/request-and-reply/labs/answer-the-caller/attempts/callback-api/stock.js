import { readFileSync } from 'node:fs';
import amqp from 'amqplib/callback_api';

const encode = (value) => Buffer.from(JSON.stringify(value));

const stock = JSON.parse(readFileSync('input.json', 'utf8'));

amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost', (error, connection) => {
  if (error) throw error;
  connection.createConfirmChannel((channelError, channel) => {
    if (channelError) throw channelError;
    channel.prefetch(10);
    channel.consume('stock.requests', (message) => {
      const { replyTo, correlationId } = message.properties;
      if (!replyTo) return channel.ack(message);
      const { product } = JSON.parse(message.content.toString());
      channel.publish('', replyTo, encode({ product, inStock: stock[product] ?? 0 }), { correlationId }, (failed) =>
        failed ? channel.nack(message) : channel.ack(message),
      );
    });
  });
});
