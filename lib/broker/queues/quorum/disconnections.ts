import type { Publisher } from '../../clients.ts';
import type { RequeueReason } from '../../events.ts';
import { noteChange } from '../../notes.ts';
import type { Timer } from '../../timers.ts';
import type { Queue } from '../queue.ts';

const DEFAULT_WAIT_MS = 60_000;

/** Channels whose node has died. The queue cannot tell that from a broken network, so it may wait for the node. */
export class Disconnections {
  private readonly waits = new Map<Publisher, Timer>();

  constructor(
    private readonly queue: Queue,
    private readonly release: (client: Publisher, reason: RequeueReason) => void,
  ) {}

  /** Returns whether the queue keeps what the channel held, for now. */
  waitFor(client: Publisher): boolean {
    const { core, config } = this.queue;
    if (core.cluster.isRunning(client.node)) return false;
    if (!core.release.queueTimesConsumers) {
      noteChange(core, 'lost-node');
      return false;
    }
    const waitMs = config.number('consumer-disconnected-timeout') ?? DEFAULT_WAIT_MS;
    const timer = core.clock.timer('work', () => this.end(client, 'node-unreachable'));
    timer.setIn(waitMs);
    this.waits.set(client, timer);
    const text = `'${this.queue.name}' cannot reach a consumer on node ${client.node}. It keeps that consumer's messages until the node is back, or for ${waitMs / 1000} s.`;
    core.log.emit?.({ type: 'note', topic: 'consumer-unreachable', text }, this.queue.node);
    return true;
  }

  /** Stops waiting for the nodes on which the channels are now known to be gone. */
  endWhere(isKnown: (node: number) => boolean): void {
    for (const client of [...this.waits.keys()]) if (isKnown(client.node)) this.end(client, 'restart');
  }

  clear(): void {
    for (const timer of this.waits.values()) timer.clear();
    this.waits.clear();
  }

  private end(client: Publisher, reason: RequeueReason): void {
    this.waits.get(client)?.clear();
    this.waits.delete(client);
    this.release(client, reason);
  }
}
