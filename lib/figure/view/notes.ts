// The one thing worth saying about what has just happened.
import type { BrokerEvent } from '../../broker/events.ts';
import { describeEvent, isAbnormalClose, messageOf, toneOf } from '../../grader/explain/describe-event.ts';
import { explainRoute, explainUnroutable } from '../../grader/explain/routing.ts';
import { named, nameList } from '../../grader/explain/words.ts';
import type { Run } from '../run/run.ts';
import { chipOf } from './chips.ts';
import type { Note } from './frame.ts';

export const ROUTINE = 1;

/** A cause outranks what follows from it, unless that is a loss. At 0, an event is never told. */
function weightOf(event: BrokerEvent): number {
  switch (event.type) {
    case 'channel-closed':
    case 'connection-closed':
      if (isAbnormalClose(event)) return event.reason?.code === 320 ? 0 : 6;
      return event.type === 'connection-closed' && event.by !== 'client' ? 2 : 0;
    case 'removed':
      return event.fate === 'acked' ? ROUTINE : event.fate === 'lost' ? 5 : 3;
    case 'note':
      return event.topic === 'heartbeat' ? 5 : 0;
    case 'queue-deleted':
      return 6;
    case 'node-stopped':
    case 'node-started':
    case 'disk-lost':
    case 'alarm-raised':
    case 'alarm-cleared':
    case 'connection-blocked':
    case 'unroutable':
    case 'refused':
      return 4;
    case 'requeued':
    case 'consumer-timed-out':
    case 'queue-placement-changed':
      return 3;
    case 'confirmed':
      return event.outcome === 'ack' ? 0 : 3;
    case 'queue-redeclared':
    case 'queue-settings-changed':
      return 2;
    case 'enqueued':
    case 'delivered':
    case 'read':
      return ROUTINE;
    default:
      return 0;
  }
}

function textOf(run: Run, event: BrokerEvent): string {
  const { history } = run;
  const message = messageOf(history, event);
  const text = describeEvent(history, event);
  if (!message) return text;
  // The log knows a message by its number, and the reader by what is on its chip.
  const chip = chipOf(run, message);
  const label = /^\d+$/.test(chip.label) ? chip.label : named(chip.label);
  const [copy] = message.copies;
  if (event.type === 'enqueued' && copy) {
    const why =
      message.copies.length === 1 && copy.began.route.length > 0 ? ` ${explainRoute(history, copy).text}` : '';
    return `Message ${label} arrives in ${nameList(message.copies.map(({ queue }) => queue.info.name))}.${why}`;
  }
  const why = event.type === 'unroutable' ? ` ${explainUnroutable(history, message, event).text}` : '';
  return text.replace(/(?<=essage )\d+/, () => label) + why;
}

/** Of events that weigh the same, the last. */
export function noteOn(run: Run, events: BrokerEvent[]): (Note & { weight: number }) | undefined {
  const weight = events.reduce((most, event) => Math.max(most, weightOf(event)), 0);
  const event = weight > 0 && events.findLast((one) => weightOf(one) === weight);
  return event ? { text: textOf(run, event), tone: toneOf(event), weight } : undefined;
}
