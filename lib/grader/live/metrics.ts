// What a monitoring system would have recorded of each queue, read from the event log as it grows.
import type { BrokerEvent } from '../../broker/events.ts';

export const SAMPLE_MS = 1000;

/** A queue at the end of one second. The last three count from the start of the run. */
export interface Sample {
  ready: number;
  unacked: number;
  consumers: number;
  incoming: number;
  delivered: number;
  acked: number;
}

export type Counter = 'incoming' | 'delivered' | 'acked';

export interface QueueSeries {
  name: string;
  isDeleted: boolean;
  /** One for each second of the run. The last is the present. */
  samples: Sample[];
}

interface Tracked extends QueueSeries {
  now: Sample;
}

const NOTHING: Sample = { ready: 0, unacked: 0, consumers: 0, incoming: 0, delivered: 0, acked: 0 };

/** Messages a second, over the `span` seconds that end at `second`. */
export function rateAt(samples: Sample[], counter: Counter, second: number, span: number): number {
  return ((samples[second]?.[counter] ?? 0) - (samples[second - span]?.[counter] ?? 0)) / span;
}

export class Metrics {
  /** A queue that is declared again goes on with the series of its name. */
  private readonly byName = new Map<string, Tracked>();
  private readonly byId = new Map<number, Tracked>();
  private readonly copies = new Map<number, { queue: Tracked; state: 'ready' | 'unacked' }>();
  private readonly consumers = new Map<number, Tracked>();
  private eventCount = 0;
  private seconds = 0;

  /** `events` is the whole log so far, of which only what is new is read. */
  read(events: BrokerEvent[], nowMs: number): QueueSeries[] {
    for (const event of events.slice(this.eventCount)) {
      this.sampleUntil(event.at);
      this.count(event);
    }
    this.eventCount = events.length;
    this.sampleUntil(nowMs);
    return Array.from(this.byName.values(), ({ now, samples, ...queue }) => ({
      ...queue,
      samples: [...samples, { ...now }],
    }));
  }

  private sampleUntil(atMs: number): void {
    for (; (this.seconds + 1) * SAMPLE_MS <= atMs; this.seconds++) {
      for (const { samples, now } of this.byName.values()) samples.push({ ...now });
    }
  }

  private declare(id: number, name: string): void {
    const samples = Array<Sample>(this.seconds).fill(NOTHING);
    const queue = this.byName.get(name) ?? { name, isDeleted: false, samples, now: { ...NOTHING } };
    queue.isDeleted = false;
    this.byName.set(name, queue);
    this.byId.set(id, queue);
  }

  /** Without a state, the copy has left its queue. */
  private move(id: number, state?: 'ready' | 'unacked'): Sample | undefined {
    const copy = this.copies.get(id);
    if (!copy) return undefined;
    const { now } = copy.queue;
    now[copy.state]--;
    if (state) {
      now[state]++;
      copy.state = state;
    } else this.copies.delete(id);
    return now;
  }

  private count(event: BrokerEvent): void {
    switch (event.type) {
      case 'queue-declared':
        this.declare(event.queue.id, event.queue.name);
        break;
      case 'queue-deleted': {
        const queue = this.byId.get(event.queue);
        if (queue) queue.isDeleted = true;
        break;
      }
      case 'consumer-started': {
        const queue = this.byId.get(event.consumer.queue);
        if (!queue) break;
        this.consumers.set(event.consumer.id, queue);
        queue.now.consumers++;
        break;
      }
      case 'consumer-ended': {
        const queue = this.consumers.get(event.consumer);
        if (queue) queue.now.consumers--;
        break;
      }
      case 'enqueued': {
        const queue = this.byId.get(event.queue);
        if (!queue) break;
        this.copies.set(event.copy, { queue, state: 'ready' });
        queue.now.ready++;
        queue.now.incoming++;
        break;
      }
      case 'delivered': {
        const now = this.move(event.copy, 'unacked');
        if (now) now.delivered++;
        break;
      }
      case 'requeued':
        this.move(event.copy, 'ready');
        break;
      case 'removed': {
        // RabbitMQ's own rate of acknowledgements leaves out the automatic ones too.
        const now = this.move(event.copy);
        if (now && event.reason === 'ack') now.acked++;
        break;
      }
    }
  }
}
