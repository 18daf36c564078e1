import type { BrokerEvent } from '../../../broker/events.ts';
import { describeEvent, isAbnormalClose } from '../../../grader/explain/describe-event.ts';
import type { History } from '../../../grader/history/history.ts';
import type { Schedule } from './schedule.ts';

/** Gravest first: where marks crowd, the gravest stands for them all. */
const KINDS = ['goal', 'down', 'alarm', 'error', 'loss', 'up', 'expiry', 'dead-letter'] as const;
export type MarkKind = (typeof KINDS)[number];

/** Something that the caller wants marked, such as where a goal went wrong. */
export interface Flag {
  event: number;
  label: string;
}

export interface Mark extends Flag {
  kind: MarkKind;
  position: number;
}

function kindOf(event: BrokerEvent): MarkKind | undefined {
  switch (event.type) {
    case 'node-stopped':
    case 'disk-lost':
      return 'down';
    case 'alarm-raised':
      return 'alarm';
    case 'node-started':
    case 'alarm-cleared':
      return 'up';
    case 'channel-closed':
      return isAbnormalClose(event) ? 'error' : undefined;
    case 'connection-closed':
      // A program that is stopped cuts its own connection, which is no fault.
      return isAbnormalClose(event) || event.actor === 'operator' ? 'error' : undefined;
    case 'confirmed':
      return event.outcome === 'lost-on-the-way' ? 'error' : undefined;
    case 'unroutable':
    case 'refused':
      return 'loss';
    case 'queue-deleted':
      return event.reason === 'unused' ? 'expiry' : undefined;
    case 'removed':
      if (event.fate === 'expired' || event.reason === 'expired') return 'expiry';
      return event.fate === 'acked' ? undefined : event.fate === 'dead-lettered' ? 'dead-letter' : 'loss';
    default:
      return undefined;
  }
}

/** The moments worth a mark, no two closer than `spacing`. A burst of one kind is marked once, at its start. */
export function marksOf(history: History, schedule: Schedule, flags: Flag[], spacing: number): Mark[] {
  const positionOf = (event: number) => schedule.positions[event] ?? schedule.length;
  const candidates = flags.map((flag): Mark => ({ ...flag, kind: 'goal', position: positionOf(flag.event) }));
  const lastSeen = new Map<MarkKind, number>();
  for (const event of history.events) {
    const kind = kindOf(event);
    if (!kind) continue;
    const position = positionOf(event.id);
    if (position - (lastSeen.get(kind) ?? Number.NEGATIVE_INFINITY) >= spacing) {
      candidates.push({ kind, position, event: event.id, label: describeEvent(history, event).replaceAll('`', '') });
    }
    lastSeen.set(kind, position);
  }
  const kept: Mark[] = [];
  for (const mark of candidates.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))) {
    if (kept.every((other) => Math.abs(other.position - mark.position) >= spacing)) kept.push(mark);
  }
  return kept.sort((a, b) => a.position - b.position);
}
