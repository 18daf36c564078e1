import type { Delivery, Receipt } from '../clients.ts';
import type { Message } from '../message.ts';

export const NEVER = Number.POSITIVE_INFINITY;

/** One queue's copy of a message. */
export class Copy {
  rank = 0;
  order = 0;
  expiresAt = NEVER;
  /** Whether it would outlive a crash. */
  safe = false;
  inMemory = false;
  /** What its queue's usage has counted for it. */
  memoryBytes = 0;
  diskBytes = 0;
  /** How often it has come back from a client. */
  returns = 0;
  /** Failed deliveries that its message does not carry yet. */
  failures = 0;
  /** Set while a client holds it. An older delivery of it can no longer be settled. */
  delivery: Delivery | null = null;
  gone = false;
  heapIndex = -1;
  /** The event that enqueued it. */
  event: number | undefined;

  constructor(
    readonly id: number,
    public message: Message,
    private receipt: Receipt | null,
  ) {}

  get bytes(): number {
    return this.message.body.length;
  }

  get awaitsConfirm(): boolean {
    return this.receipt !== null;
  }

  /** Adds to the count of failed deliveries that goes on with a dead letter. */
  carryFailures(count: number): void {
    this.message = { ...this.message, failedDeliveries: (this.message.failedDeliveries ?? 0) + count };
  }

  /** Answers its publisher, if that is still to do. */
  confirm(accepted = true): void {
    this.receipt?.answer(accepted);
    this.receipt = null;
  }
}
