import { counted } from '../../words/counted.ts';
import { exactDuration } from '../duration.ts';
import { originalOf } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { compare } from './comparison.ts';
import { type Finding, met } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { explainMissing } from './missing-items.ts';
import { preview } from './preview.ts';
import type { Question, Sighting } from './question.ts';

/** Compares the items with what was found, and tells the gravest difference. */
export function expectItems(inquiry: Inquiry, items: readonly Item[], question: Question): Finding {
  const { noun = 'message', where, found } = question;
  const expected = `${counted(items.length, noun)} ${where}`;
  const { missing, strangers, duplicates, misplaced } = compare(items, found);
  const [stranger] = question.allowOthers ? [] : strangers;
  const [duplicate] = question.allowDuplicates ? [] : duplicates;
  const miss = (seen: string, why?: string, event?: number): Finding => ({ met: false, expected, seen, why, event });

  if (missing.length > 0) {
    const present = items.length - missing.length;
    const seen = stranger ? `${present} of them, and ${counted(strangers.length, 'other message')}` : `${present}`;
    const { why, event } = explainMissing(inquiry, missing, items, question);
    return miss(seen, why, event);
  }
  if (stranger) {
    const why = `${preview(stranger.message)} should not be among them.${pastOf(inquiry, stranger)}`;
    return miss(
      items.length === 0 ? `${found.length}` : `those, and ${counted(strangers.length, 'other message')}`,
      why,
      stranger.event,
    );
  }
  if (duplicate)
    return miss(
      `${found.length}, with ${counted(duplicates.length, 'duplicate')}`,
      `${preview(duplicate.message)} came more than once.`,
      duplicate.event,
    );
  if (question.inOrder && misplaced)
    return miss('all of them, in another order', `${preview(misplaced.message)} came too early.`, misplaced.event);
  return met(expected);
}

/** Lateness, or a missing ack, is often what is wrong with a message that should not be there. */
function pastOf(inquiry: Inquiry, { message, event }: Sighting): string {
  const requeue = message.copies
    .flatMap(({ events }) => events)
    .find((step) => step.type === 'requeued' && inquiry.hasHappened(step));
  if (requeue) return ' It had been delivered, and came back because it was not acknowledged.';
  const seconds = Math.floor(((inquiry.history.events[event]?.at ?? 0) - originalOf(message).published.at) / 1000);
  return seconds > 0 ? ` It had been published ${exactDuration(seconds * 1000)} earlier.` : '';
}
