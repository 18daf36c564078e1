import { fromPlainProperties } from '../../amqp/codec.ts';
import { AmqpError } from '../../broker/errors.ts';
import { createMessage } from '../../broker/message.ts';
import { route, type Target } from '../../broker/routing/route.ts';
import type { Run } from './run.ts';

/** Where the broker would send the first publisher's next message. Nothing is published. */
export function nextTargets(run: Run): Target[] {
  const { showsMatches, clients } = run.fields().entry;
  const client = run.clients[clients.findIndex(({ publishes }) => publishes)];
  if (!showsMatches || !client) return [];
  const { core } = run.world.broker;
  const { exchange: name, routingKey, properties } = client.publisher.next;
  const exchange = core.exchanges.get(name);
  const content = { properties: fromPlainProperties(properties), propertyBytes: 0, body: new Uint8Array() };
  try {
    return exchange ? route(core, exchange, createMessage(name, routingKey, content)) : [];
  } catch (error) {
    if (error instanceof AmqpError) return [];
    throw error;
  }
}
