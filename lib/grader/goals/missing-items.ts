// Follows each item that a goal missed, to say where it went instead.
import type { CopyRecord, MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { encodeItem, itemKey } from '../peers/items.ts';
import type { ProgramRun } from '../report.ts';
import { type Cause, causeOfCopy, causeOfOutage, queueList, summarise } from './causes.ts';
import { keyOf, likest } from './comparison.ts';
import type { Reason } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { preview, previewBody } from './preview.ts';
import type { Question } from './question.ts';

export function explainMissing(inquiry: Inquiry, keys: string[], items: readonly Item[], question: Question): Reason {
  const published = new Map<string, MessageRecord[]>(keys.map((key) => [key, []]));
  for (const message of inquiry.history.messages.values()) {
    if (inquiry.hasHappened(message.published)) published.get(keyOf(message))?.push(message);
  }
  const summary = summarise(
    keys.map((key) => causeOf(inquiry, published.get(key) ?? [], question)),
    items.length,
  );
  const unsent = items.find((item) => published.get(itemKey(item))?.length === 0);
  const trouble =
    inquiry.firstTrouble() ?? (unsent === undefined ? undefined : whyUnsent(inquiry, unsent, items, question));
  return trouble ? { why: `${summary.why} ${trouble.why}`, event: summary.event ?? trouble.event } : summary;
}

function whyUnsent(inquiry: Inquiry, unsent: Item, items: readonly Item[], { found }: Question): Reason {
  const wanted = new Set(items.map(itemKey));
  const isOwn = (message: MessageRecord) => inquiry.isStudent(message.published.actor);
  // If some reached the right place, what the program sent elsewhere is other work, not a misshapen item.
  const arrived = found.map(({ message }) => message).filter(isOwn);
  const candidates = arrived.length > 0 ? arrived : [...inquiry.history.messages.values()].filter(isOwn);
  const body = encodeItem(unsent);
  const other = likest(
    body,
    candidates.filter((message) => !wanted.has(keyOf(message))),
  );
  const example = `Nothing had the body ${previewBody(body)}.`;
  if (other) return { why: `${example} A different body was published: ${preview(other)}.`, event: other.published.id };
  const { programs } = inquiry;
  const peer = programs.findLast((run) => run.file === null && run.outcome !== 'exited' && wasCutOff(inquiry, run));
  if (peer)
    return {
      why: `\`${peer.name}\` could not go on: ${peer.error?.message ?? 'a queue never confirmed what it had already sent'}.`,
    };
  if (arrived.length > 0 || programs.some((run) => run.file !== null && run.outcome === 'idle'))
    return { why: example };
  return { why: 'A publish only reaches the broker if the program stays connected long enough to send it.' };
}

/** A peer that published, in this start or an earlier one, and then failed or was left waiting for a confirm. */
function wasCutOff(inquiry: Inquiry, peer: ProgramRun): boolean {
  const [name] = peer.name.split('#');
  const sent = [...inquiry.history.messages.values()].filter(
    ({ published }) => published.type === 'published' && published.actor?.split('#')[0] === name,
  );
  const isAnswered = ({ events }: MessageRecord) =>
    events.some(
      (event) => event.type === 'confirmed' && event.outcome !== 'lost-on-the-way' && event.id < peer.ended.eventCount,
    );
  return peer.error ? sent.length > 0 : !sent.every(isAnswered);
}

function causeOf(inquiry: Inquiry, messages: MessageRecord[], { isRelevant, explain, found }: Question): Cause {
  const copies = messages.flatMap((message) => message.copies).filter((copy) => inquiry.hasHappened(copy.began));
  const relevant = copies.findLast(isRelevant);
  if (messages.length > 0 && messages.every((message) => found.some((sighting) => sighting.message === message)))
    return { text: '{were} there, but fewer times than expected' };
  if (relevant) return explain?.(relevant) ?? causeOfCopy(relevant, inquiry.eventCount);
  const last = messages.at(-1);
  if (!last) return { text: '{were} never published' };
  const detour = inquiry.detourOf(last) ?? causeOfOutage(last.copies, inquiry.eventCount);
  if (detour) return detour;
  const elsewhere = copies.at(-1);
  if (!elsewhere) return { text: 'reached no queue', event: last.published.id };
  // With one copy, its fate is the story. With several, or one that was consumed, the routing is.
  const fate = inquiry.hasHappened(elsewhere.ended) ? elsewhere.ended?.fate : undefined;
  if (last.copies.length === 1 && fate !== undefined && fate !== 'acked')
    return causeOfCopy(elsewhere, inquiry.eventCount);
  const names = queueList(last.copies.map((copy) => copy.queue.info.name));
  const how = last.copies.length === 1 ? progressOf(inquiry, elsewhere) : '';
  return { text: `reached only ${names}${how}`, event: last.published.id };
}

function progressOf(inquiry: Inquiry, { ended, events }: CopyRecord): string {
  if (inquiry.hasHappened(ended)) return ', and {were} consumed there';
  const deliveries = events.filter((event) => event.type === 'delivered' && inquiry.hasHappened(event)).length;
  if (deliveries === 0) return '';
  return `, and {were} delivered from there ${deliveries > 1 ? 'more than once, ' : ''}but never acknowledged`;
}
