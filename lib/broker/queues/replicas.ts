import type { Cluster } from '../cluster.ts';
import type { Placement } from '../events.ts';

/** The members of a quorum queue or stream: who leads, who is behind, and whether they are enough. */
export class Replicas {
  leader: number | null;
  /** The latest leader, even while there is none. */
  lastLeader: number;
  private members: number[];
  /** For each member that is behind, how many writes it has. */
  private readonly progress = new Map<number, number>();
  /** Members whose disk is gone. They count against the majority until it removes them. */
  private readonly wiped = new Set<number>();
  writes = 0;

  constructor(
    private readonly cluster: Cluster,
    members: number[],
  ) {
    this.lastLeader = members[0] as number;
    this.leader = this.lastLeader;
    this.members = members.toSorted();
    this.noteAbsences();
  }

  private get present(): number[] {
    return this.members.filter((node) => this.cluster.isRunning(node) && !this.wiped.has(node));
  }

  get hasMajority(): boolean {
    return this.present.length * 2 > this.members.length;
  }

  get lostEverything(): boolean {
    return this.wiped.size === this.members.length;
  }

  /** The most writes that a running member lacks, or null if none is catching up. */
  get lag(): number | null {
    const lags = this.present.flatMap((node) => (this.progress.has(node) ? [this.writes - this.writesOf(node)] : []));
    return lags.length > 0 ? Math.max(...lags) : null;
  }

  isPresentOn(node: number): boolean {
    return this.present.includes(node);
  }

  noteAbsences(): void {
    for (const node of this.members) {
      if (!this.isPresentOn(node) && !this.progress.has(node)) this.progress.set(node, this.writes);
    }
    if (this.leader !== null && !this.isPresentOn(this.leader)) this.leader = null;
  }

  /** Any majority includes a member with every confirmed write, and only such a member can win. */
  elect(random: () => number): void {
    const most = Math.max(...this.present.map((node) => this.writesOf(node)));
    const fit = this.present.filter((node) => this.writesOf(node) === most);
    if (!fit.includes(this.lastLeader)) this.lastLeader = fit[Math.floor(random() * fit.length)] as number;
    this.leader = this.lastLeader;
    for (const node of fit) this.progress.delete(node);
  }

  catchUp(): void {
    for (const node of this.present) this.progress.delete(node);
  }

  wipe(node: number): void {
    if (this.members.includes(node)) this.wiped.add(node);
  }

  removeWiped(): void {
    this.members = this.members.filter((node) => !this.wiped.has(node));
    for (const node of this.wiped) this.progress.delete(node);
    this.wiped.clear();
  }

  describe(available: boolean): Placement {
    const behind = this.members.filter((node) => this.progress.has(node));
    return { leader: this.leader, members: [...this.members], behind, available };
  }

  private writesOf(node: number): number {
    return this.progress.get(node) ?? this.writes;
  }
}
