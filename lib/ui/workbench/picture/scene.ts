import type { MessageRecord } from '../../../grader/history/records.ts';
import type { Snapshot } from '../../../grader/history/snapshot.ts';
import type { Replay } from '../replay.ts';

/** One moment of a run, as every view of the broker takes it. */
export interface Scene {
  replay: Replay;
  eventCount: number;
  snapshot: Snapshot;
  /** The number of the selected message. */
  selected: number | null;
  onSelect(message: MessageRecord): void;
}
