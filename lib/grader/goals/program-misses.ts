// Why a program did not get, or was not confirmed, what a goal expected.
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { type Cause, causeOfOutage } from './causes.ts';
import type { Conduct } from './conduct.ts';
import { expectItems } from './expect-items.ts';
import type { Finding } from './finding.ts';
import type { ItemOptions, Sighting } from './question.ts';

/** As `expectItems`, for a consumer, whose own failure is the likeliest reason for a miss. */
export function expectDeliveries(
  conduct: Conduct,
  items: readonly Item[],
  found: Sighting[],
  where: string,
  options: ItemOptions,
): Finding {
  const isRelevant = ({ queue, events }: CopyRecord) =>
    queue.consumers.some(({ actor }) => conduct.is(actor)) || events.some((event) => conduct.isOwnDelivery(event));
  const finding = expectItems(conduct.inquiry, items, {
    ...options,
    where,
    found,
    isRelevant,
    explain: (copy) => explainUndelivered(conduct, copy),
  });
  const failure = finding.met ? undefined : conduct.inquiry.firstTrouble((actor) => conduct.is(actor));
  // A consumer that failed before it got anything is the whole story.
  if (failure && found.length === 0) return { ...finding, ...failure };
  if (!finding.met && !failure && !conduct.hasConsumed)
    return { ...finding, why: `${conduct.shown} never subscribed, and fetched nothing. ${finding.why}` };
  if (!failure || finding.why?.includes(failure.why)) return finding;
  return { ...finding, why: `${finding.why} ${failure.why}` };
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
    causeOfOutage(copies, conduct.inquiry.eventCount) ??
    because(`{were} still unconfirmed when ${conduct.shown} closed its channel`)
  );
}

function explainUndelivered(conduct: Conduct, copy: CopyRecord): Cause | undefined {
  const queue = `\`${copy.queue.info.name}\``;
  const own = copy.events.findLast((event) => conduct.isOwnDelivery(event));
  if (own)
    return copy.ended
      ? undefined
      : { text: `{were} delivered to ${conduct.shown}, and never acknowledged`, event: own.id };
  if (copy.queue.info.type === 'stream') {
    if (conduct.inquiry.hasHappened(copy.ended) || causeOfOutage([copy], conduct.inquiry.eventCount)) return undefined;
    return {
      text: `{were} in ${queue}, but not among what ${conduct.shown} read: a stream consumer starts at its \`x-stream-offset\`, and gets more only as it acknowledges`,
      event: copy.began.id,
    };
  }
  const other = copy.events.findLast((event) => event.type === 'delivered' && conduct.inquiry.hasHappened(event));
  return (
    other && {
      text: `went from ${queue} to \`${conduct.recipientOf(other)}\` instead: a queue gives each message to one consumer`,
      event: other.id,
    }
  );
}
