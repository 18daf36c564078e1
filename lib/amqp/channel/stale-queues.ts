import type { Client } from '../../broker/clients.ts';
import { internalError } from '../../broker/errors.ts';
import type { Queue } from '../../broker/queues/queue.ts';

/**
 * A fault in RabbitMQ that a migration can meet. A deleted quorum queue tells only its publishers and current
 * consumers. Any other channel that has read from it crashes on using a queue of that name and another type.
 */
export class StaleQueues {
  private readonly readFrom = new Map<string, Queue>();

  constructor(private readonly client: Client) {}

  noteRead(queue: Queue): void {
    if (queue.definition.type === 'quorum') this.readFrom.set(queue.name, queue);
  }

  checkUse(queue: Queue): void {
    const earlier = this.readFrom.size > 0 ? this.readFrom.get(queue.name) : undefined;
    if (!earlier?.deleted) return;
    this.readFrom.delete(queue.name);
    if (!this.client.queues.delete(earlier) || queue.definition.type === 'quorum') return;
    const text = `This channel still takes '${queue.name}' for the quorum queue that it read from, so RabbitMQ crashes. Use a new channel.`;
    queue.core.log.follow(queue.core.log.emit?.({ type: 'note', topic: 'stale-channel', text }));
    throw internalError();
  }
}
