/** The broker's one virtual host: its name in RabbitMQ's texts, and the type that it gives to queues. */
import type { QueueType } from './events.ts';
import { fitsShortString } from './text.ts';

export const DEFAULT_VHOST = '/';

export interface VirtualHostOptions {
  /** The name of the one virtual host. */
  vhost?: string;
  /** The type of a queue that is declared without `x-queue-type`. */
  defaultQueueType?: QueueType;
}

export const VHOST_NAME_RULE = 'The name of a virtual host is from 1 to 255 bytes long.';
export const isVhostName = (name: string) => name !== '' && name.isWellFormed() && fitsShortString(name);

const percentEncoded = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** What follows the port in an AMQP address. */
export const vhostPath = (name = DEFAULT_VHOST) =>
  name === DEFAULT_VHOST ? '' : `/${encodeURIComponent(name).replace(/[!'()*]/g, percentEncoded)}`;

export class VirtualHost {
  readonly name: string;
  defaultQueueType: QueueType | undefined;

  constructor({ vhost = DEFAULT_VHOST, defaultQueueType }: VirtualHostOptions) {
    if (!isVhostName(vhost)) throw new RangeError(VHOST_NAME_RULE);
    this.name = vhost;
    this.defaultQueueType = defaultQueueType;
  }

  label(kind: 'queue' | 'exchange', name: string): string {
    return `${kind} '${name}' in vhost '${this.name}'`;
  }

  /** The name of a quorum queue's Raft cluster. */
  raftName(queue: string): string {
    return `${this.name === DEFAULT_VHOST ? '%2F' : this.name}_${queue}`;
  }

  /** For a declare that names no type. Only a classic queue can be transient, exclusive or auto-delete. */
  typeFor(flags: { durable: boolean; exclusive: boolean; autoDelete: boolean }): QueueType | undefined {
    const canReplicate = flags.durable && !flags.exclusive && !flags.autoDelete;
    return this.defaultQueueType && (canReplicate ? this.defaultQueueType : 'classic');
  }
}
