import { alarmName } from '../../../grader/explain/alarms.ts';
import type { BrokerState } from '../../../grader/history/broker-state.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import type { Replay } from '../replay.ts';

/** Such as "memory alarm", on one node or on any. Empty if there is none. */
export function alarmOn({ alarms }: BrokerState, node?: number): string {
  const resources = alarms.flatMap(({ began }) => (node === undefined || began.node === node ? began.resource : []));
  return resources.length > 0 ? alarmName(resources) : '';
}

export const isBlocked = ({ blocks }: BrokerState, actor: string) => blocks.some(({ began }) => began.actor === actor);

/** One moment of a run, as every view of the broker takes it. */
export interface Scene {
  replay: Replay;
  eventCount: number;
  brokerState: BrokerState;
  /** The number of the selected message. */
  selected: number | null;
  onSelect(message: MessageRecord): void;
}
