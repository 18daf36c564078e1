import type { Receipt } from '../../broker/clients.ts';
import { Deque } from '../../broker/collections/deque.ts';
import type { Message } from '../../broker/message.ts';
import type { Channel } from './channel.ts';

/** One publish that waits for its queues. The first refusal decides it, or else the last acceptance. */
export class PendingPublish implements Receipt {
  state: 'waiting' | 'ack' | 'nack' | 'lost-on-the-way' = 'waiting';
  tag = 0;
  refusedByChannel = false;

  constructor(
    readonly message: Message,
    private answersOwed: number,
    private readonly onDecided: (pending: PendingPublish) => void,
  ) {}

  answer(accepted: boolean, byChannel = false): void {
    this.refusedByChannel ||= byChannel;
    if (this.state !== 'waiting' || (accepted && --this.answersOwed > 0)) return;
    this.state = accepted ? 'ack' : 'nack';
    this.onDecided(this);
  }
}

/** Publisher confirms. Those decided together go out as one frame, where no older publish is still open. */
export class Confirms {
  private lastTag = 0;
  /** From the oldest publish that is still waiting. */
  private readonly open = new Deque<PendingPublish>();
  private decided: PendingPublish[] = [];
  /** A later frame must not cover a confirm that was lost. */
  private firstLostTag = Number.POSITIVE_INFINITY;

  constructor(private readonly channel: Channel) {}

  get waiting(): number {
    return [...this.open].filter(({ state }) => state === 'waiting').length;
  }

  expect(message: Message, answersOwed: number): PendingPublish {
    const pending = new PendingPublish(message, answersOwed, this.onDecided);
    pending.tag = ++this.lastTag;
    this.open.push(pending);
    return pending;
  }

  flush(): void {
    if (this.decided.length === 0) return;
    const decided = this.decided.sort((a, b) => a.tag - b.tag);
    this.decided = [];
    while (this.open.length > 0 && this.open.at(0)?.state !== 'waiting') this.open.shift();
    const mergeBelow = Math.min(this.open.at(0)?.tag ?? Number.POSITIVE_INFINITY, this.firstLostTag);
    let multiple = false;
    for (const [index, { tag, state }] of decided.entries()) {
      const next = decided[index + 1];
      const coveredByNext = next !== undefined && next.state === state && next.tag < mergeBelow;
      if (!coveredByNext)
        this.channel.write({ name: state === 'ack' ? 'basic.ack' : 'basic.nack', deliveryTag: tag, multiple });
      multiple = coveredByNext;
    }
  }

  private readonly onDecided = (pending: PendingPublish): void => {
    const { core, session, node } = this.channel;
    if (!this.channel.isOpen || session.state !== 'running' || !core.cluster.isRunning(node)) return;
    // A loss that was asked for on this connection comes before one that was asked for on any.
    const scope = session.confirmsToLose > 0 ? session : core;
    if (pending.state === 'ack' && scope.confirmsToLose > 0) {
      scope.confirmsToLose--;
      pending.state = 'lost-on-the-way';
      this.firstLostTag = Math.min(this.firstLostTag, pending.tag);
    } else if (this.decided.push(pending) === 1) session.wire.beforeFlush(this);
    const { message, state } = pending;
    if (state !== 'waiting')
      core.log.emit?.({ type: 'confirmed', message: message.id, outcome: state }, node, message.event);
  };
}
