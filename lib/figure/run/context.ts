import type { CopyRecord, MessageRecord } from '../../grader/history/records.ts';
import type { World } from '../../grader/world/world.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import type { Figure } from '../schema/figure.ts';

/** What the parts of a running figure share. */
export interface Context {
  readonly world: World;
  /** The figure, with the present values of its controls. */
  fields(): Fields<Figure>;
  /** From 0 up to 1, and the same in every run. */
  random(): number;
  /** The copies that the broker has sent to a consumer, in order. */
  sentTo(consumerTag: string): CopyRecord[];
  /** Counts only what clients publish, so that dead letters leave no gaps. A dead letter keeps its message's number. */
  numberOf(message: MessageRecord): number;
  /** The id of the latest message that any consumer has finished, for each routing key. */
  readonly latestDone: Map<string, number>;
}
