// How a consumer treats what it is given: how much it takes at once, and whether it lets go too early.
import type { EventOf } from '../../broker/events.ts';
import type { History } from '../history/history.ts';
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { encodeItem } from '../peers/items.ts';
import { likest, strangersAmong } from './wrong-body.ts';

/** The most that were held at once, and the delivery that made it so many. */
export function peakHeld(
  history: History,
  eventCount: number,
  isOwn: (delivery: EventOf<'delivered'>) => boolean,
): { count: number; event?: number } {
  const held = new Set<number>();
  let peak: { count: number; event?: number } = { count: 0 };
  for (const event of history.events.slice(0, eventCount)) {
    if (event.type === 'requeued' || event.type === 'removed') held.delete(event.copy);
    if (event.type !== 'delivered' || !isOwn(event)) continue;
    held.add(event.copy);
    if (held.size > peak.count) peak = { count: held.size, event: event.id };
  }
  return peak;
}

/** Whether the broker had `result` by the time that `copy` was acknowledged. */
export function arrivedBeforeAck(history: History, result: MessageRecord, copy: CopyRecord): boolean {
  const { published } = result;
  const { ended } = copy;
  if (!ended || published.id < ended.id) return true;
  // A client may send the frames of two channels in either order, whatever the order of the calls.
  const consumer = copy.events.findLast((event) => event.type === 'delivered')?.consumer;
  const taker = typeof consumer === 'number' ? history.consumers.get(consumer)?.info : undefined;
  if (!taker || published.type !== 'published' || published.at !== ended.at) return false;
  return taker.connection !== published.connection || taker.channel !== published.channel;
}

/** What the program published in place of `wanted`, in good time: after it was given `copy`, and before its ack. */
export function wrongResultOf(
  history: History,
  copy: CopyRecord,
  sent: MessageRecord[],
  results: Item[],
  wanted: Item,
): MessageRecord | undefined {
  const given = copy.events.findLast((event) => event.type === 'delivered')?.id ?? 0;
  const attempt = likest(
    encodeItem(wanted),
    strangersAmong(sent, results).filter(({ published }) => published.id > given),
  );
  return attempt && arrivedBeforeAck(history, attempt, copy) ? attempt : undefined;
}

export const confirmedBefore = ({ events }: MessageRecord, eventId: number): boolean =>
  events.some((event) => event.type === 'confirmed' && event.outcome === 'ack' && event.id < eventId);
