/** What quorum queues and streams share: a leader, a majority, and writes that are confirmed once it has them. */
import type { Publisher } from '../clients.ts';
import type { Core } from '../core.ts';
import type { Placement } from '../events.ts';
import { Backlog } from './backlog.ts';
import { type Copy, NEVER } from './copy.ts';
import { chooseMembers } from './placement.ts';
import { type Arrival, Queue, type QueueDefinition } from './queue.ts';
import { Replicas } from './replicas.ts';

const ELECTION_MS = { afterStop: 50, afterKill: 300 };
const CATCH_UP_BASE_MS = 20;
const CATCH_UP_MS_PER_WRITE = 0.05;

export abstract class ReplicatedQueue extends Queue {
  protected readonly replicas: Replicas;
  protected readonly backlog = new Backlog(this.core);
  protected available: boolean;
  private unwritten: { copy: Copy; fromNode: number }[] = [];
  private readonly write = this.core.clock.timer('work', () => this.commit());
  private readonly election = this.core.clock.timer('work', () => this.elect());
  private readonly catchUp = this.core.clock.timer('work', () => this.finishCatchUp());
  /** The event that the next election or catch-up follows from. */
  private disruption: number | undefined;

  constructor(core: Core, definition: QueueDefinition, clientNode: number, sizeKey: string, defaultSize: number) {
    super(core, definition);
    const size = this.config.number(sizeKey) || defaultSize;
    this.replicas = new Replicas(core.cluster, chooseMembers(core, this.config, clientNode, size));
    this.available = this.replicas.hasMajority;
  }

  protected abstract append(arrival: Arrival): void;
  /** A write has become safe. Its confirms follow. */
  protected abstract written(): void;
  /** Drops copies that a crash took before they were written. */
  protected abstract forget(copies: Set<Copy>): void;

  get node(): number {
    return this.replicas.lastLeader;
  }

  placement(): Placement {
    return this.replicas.describe(this.available);
  }

  /** An election is short, so a client just waits for it. */
  override checkReachable(): void {
    if (this.election.isSet) this.core.waitUpTo(NEVER);
  }

  publish(arrival: Arrival): void {
    this.accept(arrival);
  }

  /** Apart from `publish`, so that one that has waited does not go through a subclass's checks again. */
  private accept(arrival: Arrival): void {
    const { publisher } = arrival;
    if (this.available) {
      this.append(arrival);
      return;
    }
    const abandon = () => this.refuse(arrival, 'queue-down');
    const hasSomeoneToHoldIt = publisher !== null || this.replicas.leader !== null || this.election.isSet;
    if (this.deleted || !hasSomeoneToHoldIt) abandon();
    else this.backlog.add(() => this.accept(arrival), { publisher, abandon });
  }

  nodesWentDown(killed: boolean): void {
    if (!killed) this.commit();
    const hadLeader = this.replicas.leader !== null;
    this.replicas.noteAbsences();
    if (hadLeader && this.replicas.leader === null) this.loseUnwritten();
    this.reassess(killed ? ELECTION_MS.afterKill : ELECTION_MS.afterStop);
  }

  nodesCameUp(): void {
    this.reassess(0);
  }

  diskLost(node: number): void {
    this.replicas.wipe(node);
    if (this.replicas.lostEverything) this.delete('disk-lost');
    else this.reassess(ELECTION_MS.afterKill);
  }

  protected whenAvailable(action: () => void): void {
    if (this.available) action();
    else if (!this.deleted) this.backlog.add(() => this.whenAvailable(action));
  }

  protected startWrite(copy: Copy, { publisher }: Arrival): void {
    this.unwritten.push({ copy, fromNode: publisher?.node ?? this.node });
    this.write.ringWithin(this.core.nextWriteMs());
  }

  /** A channel holds its own publishes while there is no leader to take them, so they go with it. */
  protected abandonPublishes(publisher: Publisher): void {
    if (this.replicas.leader === null) this.backlog.abandon(publisher);
  }

  protected dispose(): void {
    this.available = false;
    for (const timer of [this.write, this.election, this.catchUp]) timer.clear();
    for (const { copy } of this.unwritten.splice(0)) copy.confirm();
    this.backlog.abandon();
  }

  protected markSafe(copy: Copy): void {
    if (copy.safe || copy.gone) return;
    copy.safe = true;
    this.announceStorage(copy, copy.event);
  }

  private commit(): void {
    this.write.clear();
    if (!this.available || this.unwritten.length === 0) return;
    const batch = this.unwritten;
    this.unwritten = [];
    this.replicas.writes += batch.length;
    for (const { copy } of batch) this.markSafe(copy);
    this.written();
    for (const { copy } of batch) copy.confirm();
  }

  /** The leader had got some way through its writes. Channels on other nodes send the rest again. */
  private loseUnwritten(): void {
    if (this.unwritten.length === 0) return;
    const visible = this.unwritten.findLastIndex(({ copy }) => copy.safe || copy.gone) + 1;
    const kept = Math.max(visible, Math.floor(this.core.random() * (this.unwritten.length + 1)));
    const orphans = this.unwritten.slice(kept).filter(({ fromNode }) => !this.core.cluster.isRunning(fromNode));
    const lost = new Set(orphans.map(({ copy }) => copy));
    this.forget(lost);
    for (const copy of lost) {
      this.recordRemoval(copy, { fate: 'lost', reason: 'not-yet-written' });
      copy.confirm(false);
    }
    this.unwritten = this.unwritten.filter(({ copy }) => !lost.has(copy));
  }

  private reassess(electionMs: number): void {
    const { replicas } = this;
    this.disruption = this.core.log.cause ?? undefined;
    if (!replicas.hasMajority) this.election.clear();
    else if (replicas.leader === null && electionMs > 0) this.election.ringWithin(electionMs);
    else if (replicas.leader === null && !this.election.isSet) replicas.elect(this.core.random);
    const wasAvailable = this.available;
    this.available = replicas.hasMajority && replicas.leader !== null;
    if (this.available) replicas.removeWiped();
    const lag = this.available ? replicas.lag : null;
    if (lag === null) this.catchUp.clear();
    else this.catchUp.ringWithin(CATCH_UP_BASE_MS + Math.ceil(lag * CATCH_UP_MS_PER_WRITE));
    this.announcePlacement();
    if (!this.available || wasAvailable) return;
    this.commit();
    this.backlog.run();
    this.reconfigure();
  }

  private elect(): void {
    this.core.log.follow(this.disruption);
    this.reassess(0);
    this.core.wakeWaiters();
  }

  private finishCatchUp(): void {
    this.core.log.follow(this.disruption);
    this.replicas.catchUp();
    this.announcePlacement();
  }
}
