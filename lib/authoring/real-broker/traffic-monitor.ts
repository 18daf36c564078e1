import type { Frame, Method } from '../../amqp/codec.ts';

interface Channel {
  /** Null unless it is in confirm mode. */
  unconfirmed: Set<number> | null;
  published: number;
  /** The delivery whose body is arriving. */
  delivery?: Delivery;
}

interface Delivery {
  redelivered: boolean;
  chunks: Uint8Array[];
}

export interface Names {
  queues: Set<string>;
  exchanges: Set<string>;
}

const noNames = (): Names => ({ queues: new Set(), exchanges: new Set() });

interface Listener {
  fromClient(frame: Frame): void;
  fromBroker(frame: Frame): void;
}

/** What one start of a program said and heard. The same code listens to the engine and to RabbitMQ. */
export class TrafficMonitor {
  /** Grows with each method and each confirmed message, however the broker batches its confirms. */
  progress = 0;
  readonly closes: string[] = [];
  readonly answers = { confirmed: 0, nacked: 0, returned: 0 };
  /** By consumer, in order. */
  readonly deliveries = new Map<string, Delivery[]>();
  /** What it declared, and what it named in any way. */
  readonly declared = noNames();
  readonly mentioned = noNames();
  /** It logged in as another user than the engine's one, or asked for another virtual host. */
  isStranger = false;
  private connections = 0;

  listen(): Listener {
    const connection = ++this.connections;
    const channels = new Map<number, Channel>();
    const channelOf = ({ channel: id }: Frame) => {
      const channel = channels.get(id) ?? { unconfirmed: null, published: 0 };
      channels.set(id, channel);
      return channel;
    };
    return {
      fromClient: (frame) => frame.type === 'method' && this.said(frame.method, channelOf(frame)),
      fromBroker: (frame) => {
        if (frame.type === 'body') channelOf(frame).delivery?.chunks.push(frame.bytes.slice());
        if (frame.type === 'method') this.heard(frame.method, channelOf(frame), `${connection} ${frame.channel}`);
      },
    };
  }

  private said(method: Method, channel: Channel): void {
    this.progress++;
    if ('queue' in method) this.mentioned.queues.add(method.queue);
    if ('exchange' in method) this.mentioned.exchanges.add(method.exchange);
    if (method.name === 'basic.publish' && method.exchange === '') this.mentioned.queues.add(method.routingKey);
    if (method.name === 'channel.open') Object.assign(channel, { unconfirmed: null, published: 0 });
    else if (method.name === 'confirm.select') channel.unconfirmed ??= new Set();
    else if (method.name === 'basic.publish') channel.unconfirmed?.add(++channel.published);
    else if (method.name === 'exchange.declare' && !method.passive) this.declared.exchanges.add(method.exchange);
    else if (method.name === 'queue.declare' && !method.passive && method.queue) this.declared.queues.add(method.queue);
    else if (method.name === 'connection.start-ok') this.isStranger ||= method.response !== '\0guest\0guest';
    else if (method.name === 'connection.open') this.isStranger ||= method.virtualHost !== '/';
  }

  private heard(method: Method, channel: Channel, channelKey: string): void {
    channel.delivery = undefined;
    if (method.name === 'basic.ack' || method.name === 'basic.nack') {
      this.confirm(method, channel);
      return;
    }
    this.progress++;
    if (method.name === 'channel.close' || method.name === 'connection.close') {
      this.closes.push(`${method.name} ${method.replyCode}`);
    } else if (method.name === 'queue.declare-ok' && method.queue.startsWith('amq.gen')) {
      this.declared.queues.add(method.queue);
    } else if (method.name === 'basic.return') {
      this.answers.returned++;
    } else if (method.name === 'basic.deliver' || method.name === 'basic.get-ok') {
      const consumer = `${channelKey} ${'consumerTag' in method ? method.consumerTag : ''}`;
      const deliveries = this.deliveries.get(consumer) ?? [];
      channel.delivery = { redelivered: method.redelivered, chunks: [] };
      deliveries.push(channel.delivery);
      this.deliveries.set(consumer, deliveries);
    }
  }

  private confirm({ name, deliveryTag, multiple }: Method<'basic.ack' | 'basic.nack'>, { unconfirmed }: Channel): void {
    const tags = multiple ? [...(unconfirmed ?? [])].filter((tag) => tag <= deliveryTag) : [deliveryTag];
    for (const tag of tags) unconfirmed?.delete(tag);
    this.progress += tags.length;
    this.answers[name === 'basic.ack' ? 'confirmed' : 'nacked'] += tags.length;
  }
}
