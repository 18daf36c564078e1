/** The sending half of a channel: publishes, with confirms or in transactions. */
import type { Outcome } from '../../broker/clients.ts';
import { notImplemented, precondition } from '../../broker/errors.ts';
import type { QueueType } from '../../broker/events.ts';
import { type Content, routingKeyOf } from '../../broker/message.ts';
import {
  admit,
  checkMessageSize,
  isUnroutable,
  type Publication,
  prepare,
  publish,
  refreshTargets,
} from '../../broker/publishing.ts';
import type { Method } from '../methods.ts';
import type { Channel } from './channel.ts';
import { Confirms, PendingPublish } from './confirms.ts';
import type { Unacked } from './unacked.ts';

class Transaction {
  /** Routed when published, but held until the commit. */
  readonly publications: Publication[] = [];
  readonly receipts: PendingPublish[] = [];
  readonly sends: (() => void)[] = [];
  readonly settlements: { entries: Unacked[]; outcome: Outcome }[] = [];
  committing = false;
  undecided = 0;
}

export class Publishing {
  confirms: Confirms | null = null;
  private transaction: Transaction | null = null;

  constructor(private readonly channel: Channel) {}

  get isCommitting(): boolean {
    return this.transaction?.committing ?? false;
  }

  uncommitted() {
    const { publications = [], settlements = [] } = this.transaction ?? {};
    const uncommittedAcks = settlements.reduce((sum, { entries }) => sum + entries.length, 0);
    return { transactional: this.transaction !== null, uncommittedMessages: publications.length, uncommittedAcks };
  }

  publish(method: Method<'basic.publish'>, content: Content, bodySize: number): void {
    const { channel, transaction } = this;
    const { core } = channel;
    if (method.immediate) throw notImplemented('immediate=true');
    checkMessageSize(core, bodySize);
    const publication = prepare(core, method, content, channel.consuming.replies?.address);
    const { message, targets } = publication;
    if (transaction) {
      const receipt = new PendingPublish(message, targets.length, () => this.decide(transaction));
      transaction.receipts.push(receipt);
      transaction.publications.push(publication);
      transaction.sends.push(core.log.bind(() => this.send(publication, receipt)));
      return;
    }
    this.admit(publication);
    this.send(publication, this.confirms?.expect(message, targets.length) ?? null);
  }

  /** Returns whether a transaction has taken the settlement over. */
  defer(entries: Unacked[], outcome: Outcome): boolean {
    const last = this.transaction?.settlements.at(-1);
    if (last?.outcome === outcome) for (const entry of entries) last.entries.push(entry);
    else this.transaction?.settlements.push({ entries, outcome });
    return this.transaction !== null;
  }

  selectConfirms(): void {
    if (this.transaction) throw precondition('cannot switch from tx to confirm mode');
    this.confirms ??= new Confirms(this.channel);
  }

  selectTransactions(): void {
    if (this.confirms) throw precondition('cannot switch from confirm to tx mode');
    this.transaction ??= new Transaction();
  }

  commit(): void {
    const { channel } = this;
    const transaction = this.current();
    const { publications, sends } = transaction;
    const failsAt = publications.findIndex((publication) => refreshTargets(channel.core, publication));
    for (const publication of publications) this.admit(publication);
    transaction.committing = true;
    transaction.undecided = sends.length + 1;
    const restoreOrigin = channel.core.log.saveOrigin();
    // A quorum queue's log takes acknowledgements ahead of publishes that arrive with them.
    if (sends.length > 0 && failsAt < 0) this.settleWhere(transaction, (type) => type === 'quorum');
    // A commit is not atomic: what comes before a failure stays published.
    for (const send of failsAt < 0 ? sends : sends.slice(0, failsAt)) if (channel.isOpen) send();
    restoreOrigin();
    if (!channel.isOpen) return;
    if (failsAt >= 0) throw refreshTargets(channel.core, publications[failsAt] as Publication);
    // With nothing to wait for, commit-ok comes before the deliveries that the acknowledgements make room for.
    this.decide(transaction);
    this.settleWhere(transaction, (type) => type !== 'quorum' || transaction.sends.length === 0);
  }

  rollBack(): void {
    this.channel.consuming.unacked.restore(this.current().settlements.flatMap(({ entries }) => entries));
    this.transaction = new Transaction();
  }

  private admit(publication: Publication): void {
    for (const { queue } of publication.targets) this.channel.staleQueues.checkUse(queue);
    admit(this.channel, publication);
  }

  private current(): Transaction {
    if (!this.transaction) throw precondition('channel is not transactional');
    return this.transaction;
  }

  private settleWhere({ settlements }: Transaction, matches: (type: QueueType) => boolean): void {
    for (const { entries, outcome } of settlements) {
      const chosen = entries.filter(({ delivery }) => matches(delivery.queue.definition.type));
      this.channel.consuming.settle(chosen, outcome);
    }
  }

  private decide(transaction: Transaction): void {
    if (--transaction.undecided > 0) return;
    const { channel } = this;
    // RabbitMQ forgets the refusals that the channel itself makes during a commit.
    if (transaction.receipts.some(({ state, refusedByChannel }) => state === 'nack' && !refusedByChannel)) {
      channel.core.later(() => channel.fail(precondition('partial tx completion'), 'tx.commit'));
      return;
    }
    this.transaction = new Transaction();
    channel.send({ name: 'tx.commit-ok' });
  }

  private send(publication: Publication, receipt: PendingPublish | null): void {
    const { channel } = this;
    const { message, mandatory, targets } = publication;
    publish(channel.core, channel, publication, receipt);
    if (mandatory && isUnroutable(publication)) {
      const address = { exchange: message.exchange, routingKey: routingKeyOf(message) };
      channel.send({ name: 'basic.return', replyCode: 312, replyText: 'NO_ROUTE', ...address }, message);
    }
    if (targets.length === 0) receipt?.answer(true);
  }
}
