/** A classic queue in a cluster: it lives on one node, goes down with it, and on older releases may have mirrors. */
import type { Client, Delivery, Outcome, Publisher } from '../../clients.ts';
import { nodeName } from '../../cluster.ts';
import type { Core } from '../../core.ts';
import { internalError, notFound, precondition } from '../../errors.ts';
import type { Placement, RequeueReason } from '../../events.ts';
import { Backlog } from '../backlog.ts';
import { type Copy, NEVER } from '../copy.ts';
import { chooseMembers } from '../placement.ts';
import type { Arrival, QueueDefinition } from '../queue.ts';
import { LocalQueue } from './local-queue.ts';
import { type Mirror, Mirrors } from './mirrors.ts';

/** RabbitMQ tries a queue that seems to be alive 2,000 times. */
const RETRYING_MS = 68_000;
const SYNC_BASE_MS = 10;
const SYNC_MS_PER_MESSAGE = 0.05;

export class ClassicQueue extends LocalQueue {
  private home: number;
  private state: 'up' | 'syncing' | 'stopped' | 'killed' = 'up';
  private readonly mirrors = new Mirrors(this);
  private readonly backlog = new Backlog(this.core);
  private readonly syncEnd = this.core.clock.timer('work', () => this.endSync());

  constructor(core: Core, definition: QueueDefinition, clientNode: number) {
    super(core, definition);
    this.home = definition.owner ? clientNode : (chooseMembers(core, this.config, clientNode, 1)[0] as number);
    this.arrangeMirrors();
  }

  get node(): number {
    return this.home;
  }

  get isDown(): boolean {
    return this.state === 'stopped' || this.state === 'killed';
  }

  /** Mnesia forgets the routes to a queue whose only node is down. */
  override get isRoutable(): boolean {
    return !this.isDown || this.core.release.metadataStore === 'khepri' || this.mirrors.wanted;
  }

  placement(): Placement {
    const members = [this.home, ...this.mirrors.list.map(({ node }) => node)].sort();
    if (this.isDown) return { leader: null, members, behind: members, available: false };
    return { leader: this.home, members, behind: this.mirrors.unsynchronised.sort(), available: this.state === 'up' };
  }

  override checkReachable(): void {
    if (this.state === 'up') return;
    if (!this.isRoutable) {
      throw notFound(`home node '${nodeName(this.home)}' of durable ${this.label} is down or inaccessible`);
    }
    if (this.state === 'stopped' && !this.mirrors.wanted) {
      throw notFound(`${this.label} process is stopped by supervisor`);
    }
    this.core.waitUpTo(this.state === 'syncing' ? NEVER : RETRYING_MS);
    throw notFound(`failed to perform operation on ${this.label} due to timeout`);
  }

  override checkDeletable(ifUnused: boolean, ifEmpty: boolean): number {
    if (!this.isDown || !this.isRoutable) {
      this.checkReachable();
      return super.checkDeletable(ifUnused, ifEmpty);
    }
    if (this.state === 'stopped' && !this.mirrors.wanted) throw internalError();
    if (ifEmpty) throw precondition(`${this.label} not empty`);
    return 0;
  }

  override publish(arrival: Arrival): void {
    if (this.state === 'up' && !this.deleted) {
      super.publish(arrival);
      return;
    }
    const abandon = () => this.refuse(arrival, 'queue-down');
    const publish = { publisher: arrival.publisher, abandon };
    if (this.state === 'syncing') this.backlog.add(() => this.publish(arrival), publish);
    // The mirrors that would not take over never answer, until the leader is back.
    else if (this.state === 'killed' && this.mirrors.wanted && !this.deleted) this.backlog.add(abandon, publish);
    else abandon();
  }

  override settle(deliveries: Delivery[], outcome: Outcome): void {
    if (this.state === 'syncing') this.backlog.add(() => this.settle(deliveries, outcome));
    else super.settle(deliveries, outcome);
  }

  override resume(client: Client): void {
    if (this.state === 'syncing') this.backlog.add(() => this.resume(client));
    else if (this.state === 'up') super.resume(client);
  }

  override release(client: Publisher, reason: RequeueReason): void {
    if (this.state === 'syncing') this.backlog.add(() => this.release(client, reason));
    else super.release(client, reason);
  }

  /** Copies the backlog to the mirrors that lack it. The queue does nothing else meanwhile. */
  syncMirrors(): void {
    if (this.state !== 'up' || this.mirrors.unsynchronised.length === 0) return;
    this.state = 'syncing';
    this.stopTimers();
    this.syncEnd.setIn(SYNC_BASE_MS + Math.ceil(this.ready.length * SYNC_MS_PER_MESSAGE));
    this.announcePlacement();
  }

  nodesWentDown(killed: boolean): void {
    if (this.isDown) return;
    if (this.core.cluster.isRunning(this.home)) {
      this.reconfigure(false);
      return;
    }
    this.syncEnd.clear();
    const heir = this.mirrors.heir(killed);
    if (heir) this.promote(heir);
    else this.goDown(killed);
    this.backlog.run();
  }

  nodesCameUp(): void {
    if (!this.core.cluster.isRunning(this.home)) return;
    if (!this.isDown) {
      this.reconfigure(false);
    } else if (this.definition.durable) {
      this.state = 'up';
      this.reconfigure();
      this.backlog.run();
    } else {
      this.delete('not-durable');
    }
  }

  diskLost(node: number): void {
    if (node === this.home) this.delete('disk-lost');
  }

  protected override reconfigure(settingsChanged = true): void {
    this.store.convert();
    if (this.isDown) return;
    this.arrangeMirrors();
    this.announcePlacement();
    if (settingsChanged && this.state === 'up') super.reconfigure();
    if (this.mirrors.syncsByItself) this.syncMirrors();
  }

  protected override dispose(): void {
    super.dispose();
    this.syncEnd.clear();
    this.backlog.abandon();
    this.state = 'stopped';
  }

  protected copyLeft(copy: Copy): void {
    copy.confirm();
    if (this.core.release.mirroring) this.mirrors.copyLeft(copy);
  }

  private arrangeMirrors(): void {
    this.mirrors.arrange(this.home, this.nextOrder, () => this.ready.length + this.rotation.unacked().length);
  }

  private endSync(): void {
    this.mirrors.synchronise();
    this.state = 'up';
    this.announcePlacement();
    super.reconfigure();
    this.backlog.run();
    this.core.wakeWaiters();
  }

  private takeBackUnacked(reason: RequeueReason): void {
    for (const { copy } of this.rotation.unacked()) this.requeue(copy, reason);
    this.rotation.clear();
  }

  /** The new leader cannot know what the old one had delivered, so it flags everything as redelivered. */
  private flagAllRedelivered(): void {
    for (const copy of this.ready.toArray()) {
      copy.returns ||= 1;
      if (!copy.message.failedDeliveries) copy.failures ||= 1;
    }
  }

  /** A queue that counts failed deliveries writes down only those, and not what was merely given back. */
  private forgetReturns(): void {
    for (const copy of this.ready.toArray()) {
      const wasOnlyReturned = copy.returns > 0 && copy.failures === 0 && !copy.message.failedDeliveries;
      if (wasOnlyReturned && this.core.release.classicCountsFailures) copy.returns = 0;
    }
  }

  private promote(heir: Mirror): void {
    this.takeBackUnacked('failover');
    for (const copy of this.ready.extract(({ order }) => order < heir.from)) {
      this.recordRemoval(copy, { fate: 'lost', reason: 'unsynchronised-mirror' });
      this.copyLeft(copy);
    }
    this.flagAllRedelivered();
    this.home = heir.node;
    this.state = 'up';
    for (const consumer of this.consumers) {
      const asked = consumer.arguments.get('x-cancel-on-ha-failover')?.value === true;
      if (!asked && this.core.cluster.isRunning(consumer.client.node)) {
        this.rotation.add(consumer);
        continue;
      }
      this.removeConsumer(consumer, 'queue-down');
      consumer.client.cancelled(consumer);
    }
    this.reconfigure();
  }

  private goDown(killed: boolean): void {
    if (!killed) this.store.flush();
    this.state = killed ? 'killed' : 'stopped';
    this.hadConsumers = false;
    this.mirrors.list = [];
    this.stopTimers();
    this.store.takeUnwritten();
    this.cancelConsumers('queue-down');
    this.takeBackUnacked('restart');
    for (const copy of this.ready.extract(({ safe }) => !safe)) {
      this.recordRemoval(copy, this.store.lossOf(copy));
      copy.confirm(false);
    }
    for (const copy of this.ready.toArray()) this.store.evict(copy);
    if (killed) this.flagAllRedelivered();
    else this.forgetReturns();
    this.announcePlacement();
    const { durable, owner } = this.definition;
    if (owner || (!durable && this.core.release.metadataStore === 'mnesia')) this.delete('not-durable');
  }
}
