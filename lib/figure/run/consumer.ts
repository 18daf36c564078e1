import { fromPlainTable } from '../../amqp/codec.ts';
import { type CopyRecord, originalOf } from '../../grader/history/records.ts';
import type { Outgoing, Settlement } from '../../grader/peers/actions.ts';
import type { Delivery } from '../../grader/peers/client.ts';
import { bodyKey } from '../../grader/peers/items.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import { asItem } from '../../lab-format/read/messages.ts';
import { type ConsumesEntry, SETTLEMENTS } from '../schema/parts.ts';
import type { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { factsOfMessage } from './message-facts.ts';
import { argumentsIn, messageIn, wordIn } from './read.ts';

const USUAL_WORK_MS = 1000;
/** Keeps a message that is requeued for ever from filling the log at once. */
const LEAST_WORK_MS = 20;
const REMEMBERED = 8;

export interface Job {
  delivery: Delivery;
  copy: CopyRecord;
  connection: Connection;
}

export interface Finished {
  copy: CopyRecord;
  outcome: 'done' | 'repeat' | 'late' | 'skipped' | 'failed';
  /** Since the message was first published. */
  latencyMs: number;
}

interface Owner {
  settings(): Fields<ConsumesEntry>;
  send(message: Outgoing): void;
  crash(): void;
  /** It has nothing left to work on. */
  onIdle(): void;
}

/** The receiving half of a client, which works on one message at a time. */
export class Consumer {
  readonly counts = {
    received: 0,
    redelivered: 0,
    done: 0,
    failed: 0,
    repeats: 0,
    skipped: 0,
    outOfOrder: 0,
    slowest: 0,
  };
  /** The latest last. */
  finished: Finished[] = [];
  working: { job: Job; startedAt: number; workMs: number; cancel(): void } | undefined;
  private waiting: Job[] = [];
  /** Worked on, and waiting for a `settle` step. */
  private kept: Job[] = [];
  private subscription: { connection: Connection; tag: string; autoAck: boolean; taken: number } | undefined;
  private subscriptions = 0;
  private isFrozen = false;
  private readonly bodiesDone = new Set<string>();
  private readonly idsDone = new Set<string | undefined>();

  constructor(
    private readonly context: Context,
    private readonly name: string,
    private readonly owner: Owner,
  ) {}

  /** Every message that is in its hands, oldest first. */
  get held(): Job[] {
    return [...this.kept, ...(this.working ? [this.working.job] : []), ...this.waiting];
  }

  get isIdle(): boolean {
    return !this.working && this.waiting.length === 0;
  }

  /** What it asks the broker for. To change any of it, it must subscribe again. */
  get terms() {
    const f = this.owner.settings();
    const prefetch = f.integer('prefetch', 0, 65_535) ?? 1;
    return { queue: f.name('queue'), prefetch, autoAck: f.holds('autoAck') ?? false, args: argumentsIn(f) };
  }

  attach(connection: Connection): void {
    const { queue, prefetch, autoAck, args } = this.terms;
    const tag = `${this.name} ${++this.subscriptions}`;
    this.subscription = { connection, tag, autoAck, taken: 0 };
    connection.call(
      { name: 'basic.qos', prefetchCount: prefetch },
      { name: 'basic.consume', queue, consumerTag: tag, noAck: autoAck, arguments: fromPlainTable(args) },
    );
  }

  cancel(): void {
    const { subscription } = this;
    subscription?.connection.call({ name: 'basic.cancel', consumerTag: subscription.tag });
  }

  /** A process that lives on finishes the work in hand, though it can no longer acknowledge it. */
  detach({ forgets }: { forgets: boolean }): void {
    this.subscription = undefined;
    this.waiting = [];
    this.kept = [];
    if (!forgets) return;
    this.working?.cancel();
    this.working = undefined;
  }

  setFrozen(isFrozen: boolean): void {
    this.isFrozen = isFrozen;
    if (isFrozen && this.working) {
      this.working.cancel();
      this.waiting.unshift(this.working.job);
      this.working = undefined;
    }
    this.hear();
  }

  hear(): void {
    const { subscription, counts } = this;
    for (const delivery of subscription?.connection.client.deliveries.splice(0) ?? []) {
      const copy = subscription && this.context.sentTo(subscription.tag)[subscription.taken++];
      if (!copy) throw new Error(`${this.name} was sent a message that the log does not have.`);
      counts.received++;
      if (delivery.redelivered) counts.redelivered++;
      this.waiting.push({ delivery, copy, connection: subscription.connection });
    }
    const job = this.working || this.isFrozen ? undefined : this.waiting.shift();
    if (job) this.begin(job);
  }

  settleKept(settlement: Settlement): void {
    const job = this.kept.shift();
    if (job) this.conclude(job, settlement);
  }

  private about({ delivery, copy }: Job): Fields<ConsumesEntry> {
    const earlier = delivery.properties.headers?.['x-delivery-count'];
    const tries = (typeof earlier === 'number' ? earlier : 0) + 1;
    return this.owner
      .settings()
      .with({ ...factsOfMessage(this.context, copy.message), redelivered: delivery.redelivered, tries });
  }

  private skips(job: Job): boolean {
    const { messageId } = job.delivery.properties;
    return (
      messageId !== undefined && this.idsDone.has(messageId) && (this.owner.settings().holds('skipsRepeats') ?? false)
    );
  }

  private begin(job: Job): void {
    const { world } = this.context;
    const f = this.about(job).with({ random: this.context.random() });
    const workMs = Math.max(LEAST_WORK_MS, this.skips(job) ? 0 : (f.duration('work') ?? USUAL_WORK_MS));
    const { cancel } = world.agenda.add(world.now + workMs, () => {
      this.working = undefined;
      this.finish(job);
      this.hear();
      if (this.isIdle) this.owner.onIdle();
    });
    this.working = { job, startedAt: world.now, workMs, cancel };
  }

  private finish(job: Job): void {
    const f = this.about(job);
    if (f.holds('crashIf')) {
      this.record(job, 'failed');
      this.owner.crash();
    } else if (f.holds('rejectIf')) this.conclude(job, 'reject');
    else if (f.holds('requeueIf')) this.conclude(job, 'requeue');
    else this.conclude(job, wordIn(f, 'settle', SETTLEMENTS) ?? 'ack');
  }

  private conclude(job: Job, settlement: Settlement): void {
    const { connection, delivery } = job;
    const isSubscribed = this.subscription?.connection === connection;
    if (settlement === 'hold') {
      if (isSubscribed) this.kept.push(job);
      return;
    }
    if (settlement !== 'ack') this.record(job, 'failed');
    else if (this.skips(job)) this.record(job, 'skipped');
    else this.complete(job);
    if (!isSubscribed || this.subscription?.autoAck) return;
    connection.client.settle(delivery.deliveryTag, settlement);
    connection.flush();
  }

  private complete(job: Job): void {
    const { latestDone } = this.context;
    const { body, properties } = job.delivery;
    const { id, routingKey } = originalOf(job.copy.message).info;
    const [key, latest] = [bodyKey(body), latestDone.get(routingKey) ?? 0];
    this.record(job, this.bodiesDone.has(key) ? 'repeat' : id < latest ? 'late' : 'done');
    this.bodiesDone.add(key);
    this.idsDone.add(properties.messageId);
    latestDone.set(routingKey, Math.max(id, latest));

    const f = this.about(job);
    const { replyTo, correlationId } = properties;
    if (replyTo !== undefined && f.entry.reply !== undefined) {
      this.owner.send({
        exchange: '',
        routingKey: replyTo,
        properties: { correlationId },
        item: asItem(f.value('reply')),
      });
    }
    const forwards = f.inner('forwards');
    if (forwards && (forwards.holds('if') ?? true)) this.owner.send(messageIn(forwards));
  }

  private record({ copy }: Job, outcome: Finished['outcome']): void {
    const { counts } = this;
    const latencyMs = this.context.world.now - originalOf(copy.message).published.at;
    this.finished = [...this.finished.slice(1 - REMEMBERED), { copy, outcome, latencyMs }];
    if (outcome === 'failed' || outcome === 'skipped') {
      counts[outcome]++;
      return;
    }
    counts.done++;
    counts.slowest = Math.max(counts.slowest, latencyMs);
    if (outcome === 'repeat') counts.repeats++;
    if (outcome === 'late') counts.outOfOrder++;
  }
}
