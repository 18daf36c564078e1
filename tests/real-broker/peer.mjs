// A lab's scripted peers, as amqplib clients.
import { setTimeout as sleep } from 'node:timers/promises';
import amqp from 'amqplib';

const CONSUME_FOR_MS = 3_000;

export async function withChannel(url, use) {
  const connection = await amqp.connect(url);
  try {
    const channel = await connection.createConfirmChannel();
    channel.on('error', () => {}); // The call that caused it rejects too.
    return await use(channel);
  } finally {
    await connection.close();
  }
}

const ACTIONS = {
  'declare-exchange': (channel, { name, type }) => channel.assertExchange(name, type),
  'declare-queue': (channel, { name, type, ...options }) =>
    channel.assertQueue(name, { ...options, arguments: { 'x-queue-type': type, ...options.arguments } }),
  async publish(channel, { messages }, record) {
    for (const { exchange, routingKey, item, properties } of messages) {
      channel.publish(exchange, routingKey, Buffer.from(JSON.stringify(item)), properties);
    }
    await channel.waitForConfirms();
    record.confirmed.push(...messages.map(({ item }) => item));
  },
  async consume(channel, { queue }, record) {
    await channel.consume(queue, (message) => {
      record.received.push(JSON.parse(message.content));
      channel.ack(message);
    });
    await sleep(CONSUME_FOR_MS);
  },
};

export const playPeer = (url, actions, record) =>
  withChannel(url, async (channel) => {
    for (const action of actions) await ACTIONS[action.kind](channel, action, record);
  });

/** The messages in a queue. They are not acknowledged, so they go back. */
export const peek = (url, queue) =>
  withChannel(url, async (channel) => {
    const messages = [];
    for (let message = await channel.get(queue); message; message = await channel.get(queue)) messages.push(message);
    return messages;
  });
