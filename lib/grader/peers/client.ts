import {
  type Frame,
  FrameReader,
  FrameWriter,
  fromPlainProperties,
  fromPlainTable,
  hasContent,
  type Method,
  type MethodInit,
  PROTOCOL_HEADER,
  toPlainProperties,
} from '../../amqp/codec.ts';
import type { PlainProperties } from '../../broker/events.ts';
import { concatenate } from '../bytes.ts';
import type { Outgoing, Settlement } from './actions.ts';
import { encodeItem } from './items.ts';

export interface Delivery {
  deliveryTag: number;
  redelivered: boolean;
  properties: PlainProperties;
  body: Uint8Array;
}

const CHANNEL = 1;

/** The least that an AMQP client can be: one channel, no I/O, and what has arrived kept in lists for a script to read. */
export class Client {
  readonly replies: Method[] = [];
  readonly deliveries: Delivery[] = [];
  readonly unconfirmed = new Set<number>();
  readonly nacked = new Set<number>();
  returned = 0;
  /** The reply text, once the broker has closed the channel or the connection. */
  closedBecause: string | null = null;
  isCancelled = false;
  private readonly reader = new FrameReader();
  private readonly writer = new FrameWriter();
  private published = 0;
  private arriving: { method: Method; properties: PlainProperties; missingBytes: number; chunks: Uint8Array[] } | null =
    null;

  constructor(readonly print: (line: string) => void) {
    this.writer.bytes(PROTOCOL_HEADER);
  }

  takeOutput(): Uint8Array {
    return this.writer.take();
  }

  send(method: MethodInit): void {
    this.writer.method(method.name.startsWith('connection.') ? 0 : CHANNEL, method);
  }

  logIn(): void {
    const capabilities = { consumer_cancel_notify: true, publisher_confirms: true, 'basic.nack': true };
    const clientProperties = fromPlainTable({ product: 'warren', capabilities });
    this.send({
      name: 'connection.start-ok',
      clientProperties,
      mechanism: 'PLAIN',
      response: '\0guest\0guest',
      locale: 'en_US',
    });
  }

  sendHeartbeat(): void {
    this.writer.heartbeat();
  }

  settle(deliveryTag: number, settlement: Settlement): void {
    if (settlement === 'ack') this.send({ name: 'basic.ack', deliveryTag });
    else if (settlement === 'nack') this.send({ name: 'basic.nack', deliveryTag, requeue: true });
    else if (settlement !== 'hold') this.send({ name: 'basic.reject', deliveryTag, requeue: settlement === 'requeue' });
  }

  /** Returns the number by which the broker will confirm it. */
  publish({ exchange, routingKey, properties, item }: Outgoing, mandatory = false): number {
    this.send({ name: 'basic.publish', exchange, routingKey, mandatory });
    this.writer.content(CHANNEL, fromPlainProperties(properties), encodeItem(item));
    this.unconfirmed.add(++this.published);
    return this.published;
  }

  receive(bytes: Uint8Array): void {
    this.reader.push(bytes);
    for (let frame = this.reader.next(); frame; frame = this.reader.next()) {
      if (frame.type === 'method') this.onMethod(frame.method);
      else if (frame.type !== 'heartbeat') this.onContent(frame);
    }
  }

  private onMethod(method: Method): void {
    if (hasContent(method.name)) {
      if (method.name === 'basic.return') this.returned++;
      this.arriving = { method, properties: {}, missingBytes: 0, chunks: [] };
    } else if (method.name === 'basic.ack' || method.name === 'basic.nack') {
      for (const tag of method.multiple ? this.unconfirmed : [method.deliveryTag]) {
        if (tag > method.deliveryTag) break;
        this.unconfirmed.delete(tag);
        if (method.name === 'basic.nack') this.nacked.add(tag);
      }
    } else if (method.name === 'channel.close' || method.name === 'connection.close') {
      this.closedBecause = method.replyText;
      this.send({ name: `${method.name}-ok` });
    } else if (method.name === 'basic.cancel') {
      this.isCancelled = true;
    } else {
      this.replies.push(method);
    }
  }

  private onContent(frame: Extract<Frame, { type: 'header' | 'body' }>): void {
    const { arriving } = this;
    if (!arriving) return;
    if (frame.type === 'header') {
      arriving.properties = toPlainProperties(frame.properties);
      arriving.missingBytes = frame.bodySize;
    } else {
      arriving.chunks.push(frame.bytes.slice());
      arriving.missingBytes -= frame.bytes.length;
    }
    const { method, properties, missingBytes, chunks } = arriving;
    if (missingBytes > 0 || !('deliveryTag' in method && 'redelivered' in method)) return;
    if (method.name === 'basic.get-ok') this.replies.push(method);
    this.deliveries.push({
      deliveryTag: method.deliveryTag,
      redelivered: method.redelivered,
      properties,
      body: concatenate(chunks),
    });
  }
}
