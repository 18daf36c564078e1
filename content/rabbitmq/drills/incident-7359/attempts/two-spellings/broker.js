// What every service needs from RabbitMQ.
import amqp from 'amqplib';

export async function openChannel() {
  const connection = await amqp.connect(process.env.AMQP_URL ?? 'amqp://localhost');
  return connection.createConfirmChannel();
}

/** Publishes the body as JSON, and resolves when the broker has confirmed it. */
export function publish(channel, exchange, key, body, options = {}) {
  const content = Buffer.from(JSON.stringify(body));
  const properties = { contentType: 'application/json', persistent: true, ...options };
  return new Promise((resolve, reject) => {
    channel.publish(exchange, key, content, properties, (error) => (error ? reject(error) : resolve()));
  });
}

export function read(message) {
  const { contentType = '' } = message.properties;
  if (!['application/json', 'application/json; charset=utf-8'].includes(contentType))
    throw new Error('The message cannot be read');
  return JSON.parse(message.content.toString());
}
