import { nodeName } from '../../cluster.ts';
import type { Copy } from '../copy.ts';
import type { Queue } from '../queue.ts';

export interface Mirror {
  readonly node: number;
  /** It holds the copies whose order is at least this. */
  from: number;
  /** How many older copies are still in the queue. */
  missing: number;
}

/** The mirrors of a classic queue, eldest first. A new mirror starts empty. */
export class Mirrors {
  list: Mirror[] = [];

  constructor(private readonly queue: Queue) {}

  private policy(key: string) {
    return this.queue.config.applied.definition[key];
  }

  get wanted(): boolean {
    return this.policy('ha-mode') !== undefined && !this.queue.definition.owner;
  }

  get unsynchronised(): number[] {
    return this.list.filter((mirror) => mirror.missing > 0).map((mirror) => mirror.node);
  }

  get syncsByItself(): boolean {
    return this.policy('ha-sync-mode') === 'automatic';
  }

  /** Brings the list in line with the policy and the running nodes. */
  arrange(leader: number, nextOrder: number, depth: () => number): void {
    const nodes = this.nodesFor(leader);
    this.list = this.list.filter((mirror) => nodes.includes(mirror.node));
    for (const node of nodes) {
      if (!this.list.some((mirror) => mirror.node === node))
        this.list.push({ node, from: nextOrder, missing: depth() });
    }
  }

  copyLeft(copy: Copy): void {
    for (const mirror of this.list) {
      if (copy.order < mirror.from && --mirror.missing === 0)
        this.queue.core.later(() => this.queue.announcePlacement());
    }
  }

  synchronise(): void {
    this.list = this.list.map(({ node }) => ({ node, from: 0, missing: 0 }));
  }

  /** The mirror that takes over from a lost leader, if the policy lets any. */
  heir(killed: boolean): Mirror | undefined {
    const alive = this.list.filter((mirror) => this.queue.core.cluster.isRunning(mirror.node));
    const onFailure = this.policy('ha-promote-on-failure') ?? 'always';
    const onShutdown = this.policy('ha-promote-on-shutdown') ?? 'when-synced';
    const acceptsLoss = onFailure === 'always' && (killed || onShutdown === 'always');
    return acceptsLoss || alive.some((mirror) => mirror.missing === 0) ? alive[0] : undefined;
  }

  private nodesFor(leader: number): number[] {
    if (!this.wanted) return [];
    const { running } = this.queue.core.cluster;
    const candidates = [...new Set([...this.list.map(({ node }) => node), ...running])].filter(
      (node) => node !== leader && running.includes(node),
    );
    const params = this.policy('ha-params');
    if (Array.isArray(params)) return candidates.filter((node) => params.includes(nodeName(node)));
    return typeof params === 'number' ? candidates.slice(0, params - 1) : candidates;
  }
}
