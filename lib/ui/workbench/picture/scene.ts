import type { BrokerState } from '../../../grader/history/broker-state.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import type { Replay } from '../replay.ts';

/** One moment of a run, as every view of the broker takes it. */
export interface Scene {
  replay: Replay;
  eventCount: number;
  brokerState: BrokerState;
  /** The number of the selected message. */
  selected: number | null;
  onSelect(message: MessageRecord): void;
}
