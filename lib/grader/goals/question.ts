import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { Cause } from './causes.ts';
import type { Reason } from './finding.ts';

export interface Sighting {
  message: MessageRecord;
  /** The event at which it was seen. */
  event: number;
}

export interface ItemOptions {
  /** What to call one of them in feedback. The default is "message". */
  noun?: string;
  inOrder?: boolean;
  /** For at-least-once designs. */
  allowDuplicates?: boolean;
  /** Others may be there as well. */
  allowOthers?: boolean;
}

/** Whether some items are among the messages that were found in one place. */
export interface Question extends ItemOptions {
  /** Completes "7 orders …", such as "in `orders`". */
  where: string;
  found: Sighting[];
  /** Picks the copy that should have met the goal, whose fate then explains the miss. */
  isRelevant(copy: CopyRecord): boolean;
  /** Overrides the usual explanation of a relevant copy. */
  explain?(copy: CopyRecord): Cause | undefined;
  /** What went wrong for the program that the question is about. */
  trouble?(): Reason | undefined;
}
