import { readFileSync } from 'node:fs';
import amqp from 'amqplib/callback_api.js';

const orders = JSON.parse(readFileSync('input.json', 'utf8'));

amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost', (connectError, connection) => {
  if (connectError) throw connectError;
  connection.createConfirmChannel((channelError, channel) => {
    if (channelError) throw channelError;
    const sendNext = (refusal) => {
      if (refusal) throw refusal;
      const order = orders.shift();
      if (order) channel.publish('', 'orders', Buffer.from(JSON.stringify(order)), { deliveryMode: 2 }, sendNext);
      else connection.close();
    };
    sendNext();
  });
});
