// Follows each item that a goal missed, to say where it went instead.
import { named, nameList } from '../explain/words.ts';
import { queueInfoAt } from '../history/broker-state.ts';
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { encodeItem, itemKey } from '../peers/items.ts';
import { type Cause, causeOfCopy, causeOfOutage, summarise } from './causes.ts';
import { keyOf } from './comparison.ts';
import { type Reason, tell } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { previewBody } from './preview.ts';
import type { Question } from './question.ts';
import { firstTrouble, limitTrouble, whyStalled } from './troubles.ts';
import { describeWrongBody, isAnotherItem, likest, strangersAmong } from './wrong-body.ts';

export function explainMissing(inquiry: Inquiry, keys: string[], items: readonly Item[], question: Question) {
  const published = new Map<string, MessageRecord[]>(keys.map((key) => [key, []]));
  for (const message of inquiry.history.messages.values()) {
    if (inquiry.hasHappened(message.published)) published.get(keyOf(message))?.push(message);
  }
  const causes = keys.map((key) => causeOf(inquiry, published.get(key) ?? [], question));
  const unsent = items.filter((item) => published.get(itemKey(item))?.length === 0).map(encodeItem);
  const [body] = unsent;
  const wrong = body && wrongBodyFor(inquiry, body, items, question);
  const isOutage = causes.some(({ behind }) => behind);
  const troubles = [firstTrouble(inquiry), isOutage ? undefined : question.trouble?.(), limitTrouble(inquiry)];
  const summary = summarise(
    causes.map((cause) =>
      wrong && cause === UNSENT ? { ...cause, text: `${cause.text} with the right body` } : cause,
    ),
    items.length,
  );
  const isExplained = wrong || troubles.some((trouble) => trouble && !trouble.isLate);
  return tell(...summary, wrong, ...troubles, body && !isExplained ? whyUnsent(inquiry, body) : undefined);
}

const UNSENT: Cause = { text: '{were} never published', isLate: true };

function wrongBodyFor(inquiry: Inquiry, body: Uint8Array, items: readonly Item[], { found }: Question) {
  const wanted = new Set(items.map(itemKey));
  const isOwn = ({ published }: MessageRecord) => inquiry.isStudent(published.actor) && inquiry.hasHappened(published);
  // If some reached the right place, what the program sent elsewhere is other work, not a misshapen item.
  const arrived = found.map(({ message }) => message).filter(isOwn);
  const candidates =
    arrived.length > 0 ? arrived : strangersAmong([...inquiry.history.messages.values()].filter(isOwn), items);
  const other = likest(
    body,
    candidates.filter((message) => !wanted.has(keyOf(message)) && !isAnotherItem(body, message)),
  );
  return other && { why: describeWrongBody(body, other), event: other.published.id };
}

function whyUnsent(inquiry: Inquiry, body: Uint8Array): Reason {
  for (const run of inquiry.programs) {
    const stall = whyStalled(inquiry, run);
    if (stall) return stall;
  }
  const example = `Nothing had the body ${previewBody(body)}.`;
  const last = inquiry.programs.findLast(({ file }) => file !== null);
  if (last && inquiry.wasCutShort(last))
    return { why: `${example} ${named(last.name)} was stopped before it had sent that.`, isLate: true };
  // Only a connection that ended without a goodbye can have left a publish behind in the program.
  const leftAbruptly = [...inquiry.history.connections.values()].some(
    ({ actor, ended }) => actor === last?.name && ended?.by === 'network',
  );
  const advice = ' A publish only reaches the broker if the program stays connected long enough to send it.';
  return { why: last?.outcome === 'exited' && leftAbruptly ? example + advice : example, isLate: true };
}

function causeOf(inquiry: Inquiry, messages: MessageRecord[], { isRelevant, explain, found }: Question): Cause {
  const copies = messages.flatMap((message) => message.copies).filter((copy) => inquiry.hasHappened(copy.began));
  const relevant = copies.findLast(isRelevant);
  if (messages.length > 0 && messages.every((message) => found.some((sighting) => sighting.message === message)))
    return { text: '{were} there, but fewer times than expected', isLate: true };
  if (relevant) return explain?.(relevant) ?? causeOfCopy(relevant, inquiry.eventCount);
  const last = messages.at(-1);
  if (!last) return UNSENT;
  const detour = inquiry.detourOf(last) ?? causeOfOutage(last.copies, inquiry.eventCount);
  if (detour) return detour;
  if (last.death && last.copies.length === 0)
    return { text: '{were} dead-lettered, and reached no queue', event: last.published.id };
  const elsewhere = copies.at(-1);
  if (!elsewhere) return { text: 'reached no queue', event: last.published.id };
  // With one copy, its fate is the story. With several, or one that was consumed, the routing is.
  const fate = inquiry.hasHappened(elsewhere.ended) ? elsewhere.ended?.fate : undefined;
  if (last.copies.length === 1 && fate !== undefined && fate !== 'acked')
    return causeOfCopy(elsewhere, inquiry.eventCount);
  const names = nameList(last.copies.map((copy) => copy.queue.info.name));
  const how = last.copies.length === 1 ? progressOf(inquiry, elsewhere) : '';
  return { text: `reached only ${names}${how}`, event: last.published.id, isLate: true };
}

function progressOf(inquiry: Inquiry, { ended, events, queue }: CopyRecord): string {
  if (inquiry.hasHappened(ended)) return ', and {were} consumed there';
  const deliveries = events.filter((event) => event.type === 'delivered' && inquiry.hasHappened(event)).length;
  if (deliveries === 0) return '';
  const nack = events.findLast(
    (event) => event.type === 'requeued' && event.reason === 'nacked' && event.failed === false,
  );
  if (nack && deliveries > 1 && queueInfoAt(queue, nack.id).settings.deliveryLimit !== undefined)
    return ', and {were} put back there again and again with `basic.nack`, which on 4.3 does not count towards the delivery limit';
  return `, and {were} delivered from there ${deliveries > 1 ? 'more than once, ' : ''}but never acknowledged`;
}
