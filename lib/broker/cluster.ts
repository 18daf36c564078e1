/** Which nodes are up, and whether they can agree on a change to the definitions. */

export const nodeName = (node: number) => `rabbit@node${node}`;

export class Cluster {
  readonly nodes: readonly number[];
  private readonly down = new Set<number>();
  /** Nodes that lost their disk and have not joined again. They have no vote. */
  private readonly forgotten = new Set<number>();
  /** The leader of the metadata store. It stays in office when it loses its majority. */
  metadataLeader = 1;

  constructor(size: number) {
    this.nodes = Array.from({ length: size }, (_, index) => index + 1);
  }

  isRunning = (node: number): boolean => this.nodes.includes(node) && !this.down.has(node);

  get running(): number[] {
    return this.nodes.filter(this.isRunning);
  }

  get members(): number[] {
    return this.nodes.filter((node) => !this.forgotten.has(node));
  }

  get hasMajority(): boolean {
    return (this.nodes.length - this.down.size) * 2 > this.nodes.length - this.forgotten.size;
  }

  get lostEveryDisk(): boolean {
    return this.forgotten.size === this.nodes.length;
  }

  markDown(node: number): void {
    this.down.add(node);
    this.elect();
  }

  markUp(node: number): void {
    this.down.delete(node);
    this.forgotten.delete(node);
    this.elect();
  }

  forget(node: number): void {
    this.forgotten.add(node);
    this.elect();
  }

  private elect(): void {
    if (!this.isRunning(this.metadataLeader)) this.metadataLeader = this.hasMajority ? (this.running[0] ?? 0) : 0;
  }
}
