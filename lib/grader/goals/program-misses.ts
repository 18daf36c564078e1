// Why a program did not get, or was not confirmed, what a goal expected.
import { queueAt } from '../history/broker-state.ts';
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { type Cause, causeOfOutage } from './causes.ts';
import type { Conduct } from './conduct.ts';
import { expectItems } from './expect-items.ts';
import type { Finding, Reason } from './finding.ts';
import { describeOutage, isDown } from './outages.ts';
import type { ItemOptions, Sighting } from './question.ts';
import { firstTrouble, whyStalled } from './troubles.ts';

/** As `expectItems`, for a consumer, whose own failure is the likeliest reason for a miss. */
export function expectDeliveries(
  conduct: Conduct,
  items: readonly Item[],
  found: Sighting[],
  where: string,
  options: ItemOptions,
): Finding {
  const { inquiry } = conduct;
  const isRelevant = ({ queue, events }: CopyRecord) =>
    queue.consumers.some(({ actor }) => conduct.is(actor)) ||
    events.some((event) => conduct.isOwnDelivery(event)) ||
    (conduct.queues.size === 0 && !conduct.isPeer);
  const explain = (copy: CopyRecord) => explainUndelivered(conduct, copy);
  const trouble = () => whyIdle(conduct);
  return expectItems(inquiry, items, { ...options, where, found, isRelevant, explain, trouble });
}

/** What kept a consumer from its work. */
function whyIdle({ inquiry, runs, queues, isPeer, shown }: Conduct): Reason | undefined {
  const stall = runs.map((run) => whyStalled(inquiry, run)).find(Boolean);
  const failure = stall ?? firstTrouble(inquiry, (actor) => runs.some(({ name }) => name === actor));
  if (failure || isPeer || queues.size > 0 || inquiry.wasStopped) return failure;
  const last = runs.at(-1);
  if (!last) return undefined;
  const event = last.ended.eventCount - 1;
  if (inquiry.wasCutShort(last)) return { why: `${shown} was stopped before it had subscribed.`, event };
  // A subscription to a queue with no majority is never answered.
  const outage = describeOutage([...inquiry.history.queues.values()], last.ended.eventCount);
  return outage ?? { why: `${shown} never subscribed, and fetched nothing.`, event };
}

export function explainUnconfirmed(conduct: Conduct, message: MessageRecord): Cause {
  const { published, copies } = message;
  const because = (text: string) => ({ text, event: published.id });
  if (published.type !== 'published' || !published.confirming) {
    return because('{were} published on a channel without confirms, so the broker never said that it had them safe');
  }
  // One queue's refusal makes a nack, whatever the others did with their copies.
  return (
    conduct.inquiry.detourOf(message) ??
    causeOfOutage(copies, conduct.inquiry.eventCount) ?? {
      ...because(`{were} still unconfirmed when ${conduct.shown} ${conduct.partingFrom(message)}`),
      isLate: true,
    }
  );
}

function explainUndelivered(conduct: Conduct, copy: CopyRecord): Cause | undefined {
  const queue = `\`${copy.queue.info.name}\``;
  const own = copy.events.findLast((event) => conduct.isOwnDelivery(event));
  if (own)
    return copy.ended
      ? undefined
      : { text: `{were} delivered to ${conduct.shown}, and never acknowledged`, event: own.id, isLate: true };
  if (copy.queue.info.type === 'stream') {
    if (conduct.inquiry.hasHappened(copy.ended) || causeOfOutage([copy], conduct.inquiry.eventCount)) return undefined;
    if (!conduct.queues.has(copy.queue)) return undefined;
    return {
      text: `{were} in ${queue}, but not among what ${conduct.shown} read: a stream consumer starts at its \`x-stream-offset\`, and gets more only as it acknowledges`,
      event: copy.began.id,
      isLate: true,
    };
  }
  const other = copy.events.findLast((event) => event.type === 'delivered' && conduct.inquiry.hasHappened(event));
  if (!other) return explainWaiting(conduct, copy);
  return {
    text: `went from ${queue} to \`${conduct.recipientOf(other)}\` instead: a queue gives each message to one consumer`,
    event: other.id,
  };
}

/** For a copy that was ready when the program ended, in a queue that the program had subscribed to. */
function explainWaiting(conduct: Conduct, { queue, began, ended }: CopyRecord): Cause | undefined {
  const { inquiry, shown } = conduct;
  const last = conduct.runs.at(-1);
  if (!last || last.error || inquiry.hasHappened(ended) || isDown(queue, inquiry.eventCount)) return undefined;
  if (!queue.consumers.some(({ actor }) => conduct.is(actor))) return undefined;
  const because = (text: string) => ({
    text: `{were} still in \`${queue.info.name}\`: ${text}`,
    event: began.id,
    isLate: true,
  });
  if (last.outcome === 'exited') return because(`${shown} had ended`);
  if (began.id >= last.ended.eventCount || inquiry.wasCutShort(last)) return because(`${shown} had been stopped`);
  const { consumers, unacked } = queueAt(queue, last.ended.eventCount);
  const own = consumers.find(({ actor }) => conduct.is(actor))?.info;
  if (!own) return because(`${shown} was no longer subscribed`);
  const held = unacked.filter(({ delivery }) => delivery?.consumer === own.id).length;
  if (own.prefetch === 0 || held < own.prefetch) return undefined;
  return because(`${shown} already held as many unacknowledged messages as its prefetch allows`);
}
