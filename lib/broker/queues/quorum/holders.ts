import { type Client, type Consumer, Delivery, type Publisher } from '../../clients.ts';
import { RankedQueue } from '../../collections/ranked-queue.ts';

/** What "no limit" comes to on a quorum queue. */
const UNLIMITED_PREFETCH = 2000;

export class QuorumDelivery extends Delivery {
  holder: Holder | undefined;
  /** When its holder will have had it for too long. */
  deadline = 0;
}

/** Whoever may hold messages: a consumer, a cancelled consumer that still does, or one basic.get. */
export class Holder {
  readonly held = new Set<QuorumDelivery>();
  /** What was taken back from it for being late, and it has not answered for. It gets nothing meanwhile. */
  overdue: Set<Delivery> | undefined;
  /** Automatic acknowledgements that have not come back yet. */
  unsettled = 0;
  priority = 0;
  prefetch = 0;
  credit = 0;
  /** `yielding` is a single active consumer that must finish its messages and then make way. */
  status: 'up' | 'yielding' | 'finished' = 'finished';
  queued = false;
  consumer: Consumer | null = null;

  constructor(
    readonly key: number,
    readonly client: Client,
    /** A consumer tag, or the delivery tag of a get. */
    readonly name: string | number,
    readonly timeoutMs: number,
  ) {}

  get isIdle(): boolean {
    return this.held.size + this.unsettled === 0;
  }

  subscribe(consumer: Consumer): void {
    this.consumer = consumer;
    this.priority = consumer.priority;
    this.prefetch = consumer.prefetch || UNLIMITED_PREFETCH;
    this.credit = Math.max(0, this.prefetch - this.held.size - this.unsettled);
    this.status = 'up';
    this.overdue = undefined;
  }
}

const byClaim = (a: Holder, b: Holder) => b.priority - a.priority || b.credit - a.credit || a.key - b.key;

/** Whose turn it is among the consumers of a quorum queue. */
export class Holders {
  /** Those that the queue reports as its consumers. */
  readonly current = new Set<Holder>();
  private readonly byClient = new Map<Publisher, Map<string | number, Holder>>();
  private readonly turns = new RankedQueue<Holder>();
  private waiting: Holder[] = [];
  private nextKey = 0;

  constructor(
    private readonly singleActive: boolean,
    private readonly onLeave: () => void,
  ) {}

  find({ client, tag }: Consumer): Holder | undefined {
    return this.byClient.get(client)?.get(tag);
  }

  /** In RabbitMQ's order: consumers by age, then gets by their delivery tag as text. */
  of(client: Publisher): Holder[] {
    const all = [...(this.byClient.get(client)?.values() ?? [])];
    const gets = all.filter(({ consumer }) => !consumer).sort((a, b) => (`${a.name}` < `${b.name}` ? -1 : 1));
    return [...all.filter(({ consumer }) => consumer), ...gets];
  }

  clients(): Publisher[] {
    return [...this.byClient.keys()];
  }

  /** A tag that is used again takes over what its last consumer still holds. */
  subscribe(consumer: Consumer, timeoutMs: number): void {
    const holder = this.find(consumer) ?? this.create(consumer.client, consumer.tag, timeoutMs);
    const mustWait = this.singleActive && (this.active() !== undefined || !this.current.has(holder));
    const wasCurrent = this.current.has(holder);
    holder.subscribe(consumer);
    if (!mustWait) {
      this.current.add(holder);
      this.update(holder);
      return;
    }
    if (wasCurrent) holder.status = 'finished';
    this.wait(holder);
  }

  forGet(client: Client, deliveryTag: number, timeoutMs: number): Holder {
    const holder = this.create(client, deliveryTag, timeoutMs);
    this.current.add(holder);
    return holder;
  }

  cancel(holder: Holder): void {
    this.waiting = this.waiting.filter((other) => other !== holder);
    holder.status = 'finished';
    holder.credit = 0;
    this.update(holder);
  }

  /** A single active consumer that has nothing left goes back to waiting. */
  timeOut(holder: Holder, late: Delivery[]): void {
    holder.overdue = new Set([...(holder.overdue ?? []), ...late]);
    if (this.singleActive && holder.status === 'up') holder.status = holder.isIdle ? 'yielding' : 'up';
    this.update(holder);
  }

  giveCredit(holder: Holder, count: number): void {
    if (holder.status !== 'finished') holder.credit = Math.min(holder.prefetch, holder.credit + count);
  }

  /** Moves a holder to wherever its state now puts it. */
  update(holder: Holder): void {
    if (holder.status === 'up') {
      if (holder.credit > 0 && !holder.queued && this.current.has(holder)) this.enqueue(holder);
    } else if (holder.isIdle) {
      this.retire(holder);
    }
  }

  /** The holder that gets the next message. Call `update` once it has it. */
  next(): Holder | undefined {
    for (let holder = this.turns.shift(); holder; holder = this.turns.shift()) {
      holder.queued = false;
      const canTake = holder.status === 'up' && holder.credit > 0 && holder.client.isOpen && !holder.client.congested;
      if (canTake && !holder.overdue && this.current.has(holder)) return holder;
    }
    return undefined;
  }

  /** A waiting consumer of higher priority takes over, once the active one holds nothing. */
  activateNext(): void {
    const next = this.waiting.find(({ overdue }) => !overdue);
    if (!next) return;
    const active = this.active();
    if (active && next.priority <= active.priority) return;
    if (active) {
      active.status = 'yielding';
      if (!active.isIdle) return;
      this.retire(active);
    }
    this.waiting = this.waiting.filter((other) => other !== next);
    if (next.status === 'finished') next.subscribe(next.consumer as Consumer);
    this.current.add(next);
    this.update(next);
  }

  private active(): Holder | undefined {
    for (const holder of this.current) if (holder.status !== 'finished' && !holder.overdue) return holder;
    return undefined;
  }

  private retire(holder: Holder): void {
    const wasCurrent = this.current.delete(holder);
    if (holder.status === 'yielding') {
      holder.status = 'up';
      this.wait(holder);
      return;
    }
    if (!this.waiting.includes(holder)) this.drop(holder);
    if (wasCurrent) this.onLeave();
  }

  private drop(holder: Holder): void {
    const siblings = this.byClient.get(holder.client);
    siblings?.delete(holder.name);
    if (siblings?.size === 0) this.byClient.delete(holder.client);
    if (holder.queued) this.turns.extract((other) => other === holder);
  }

  private wait(holder: Holder): void {
    this.waiting = [...this.waiting.filter((other) => other !== holder), holder].sort(byClaim);
  }

  private enqueue(holder: Holder): void {
    holder.queued = true;
    this.turns.push(holder);
  }

  private create(client: Client, name: string | number, timeoutMs: number): Holder {
    const holder = new Holder(this.nextKey++, client, name, timeoutMs);
    this.byClient.set(client, (this.byClient.get(client) ?? new Map()).set(name, holder));
    return holder;
  }
}
