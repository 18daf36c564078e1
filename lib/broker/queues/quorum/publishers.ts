import type { Publisher } from '../../clients.ts';
import type { QueueSettings } from '../../events.ts';

/** Publishers may go on once the queue is back to this share of its limit. */
const RESUME_SHARE = 0.8;
/** How many publishes a channel sends ahead before it stops to listen. */
const PIPELINE_DEPTH = 32;

interface Status {
  refusing: boolean;
  /** Publishes made since the queue sent word that it is full, or null if no word is on its way. */
  sentSinceWarning: number | null;
}

/**
 * `reject-publish` on a quorum queue. The queue itself refuses nothing: it tells each channel to, and that takes a
 * moment. So it overshoots its limit.
 */
export class Publishers {
  private readonly statuses = new Map<Publisher, Status>();
  private wasLow = true;

  knows(publisher: Publisher): boolean {
    return this.statuses.has(publisher);
  }

  accepts(publisher: Publisher, isFull: boolean): boolean {
    let status = this.statuses.get(publisher);
    if (!status) {
      status = { refusing: isFull, sentSinceWarning: null };
      this.statuses.set(publisher, status);
    }
    if (status.sentSinceWarning !== null && ++status.sentSinceWarning > PIPELINE_DEPTH) status.refusing = true;
    return !status.refusing;
  }

  remove(publisher: Publisher): void {
    this.statuses.delete(publisher);
  }

  all(): Publisher[] {
    return [...this.statuses.keys()];
  }

  review({ maxLength, maxLengthBytes, overflow }: QueueSettings, length: number, bytes: number, isFull: boolean) {
    const isUnder = (limit: number | undefined, value: number) => limit === undefined || value <= limit * RESUME_SHARE;
    const isLow = overflow !== 'reject-publish' || (isUnder(maxLength, length) && isUnder(maxLengthBytes, bytes));
    if (isFull) for (const status of this.statuses.values()) status.sentSinceWarning ??= 0;
    else if (isLow && !this.wasLow) for (const publisher of this.statuses.keys()) this.allow(publisher);
    this.wasLow = isLow;
  }

  deliverWarnings(): void {
    if (this.wasLow) return;
    for (const status of this.statuses.values()) status.refusing ||= status.sentSinceWarning !== null;
  }

  private allow(publisher: Publisher): void {
    this.statuses.set(publisher, { refusing: false, sentSinceWarning: null });
  }
}
