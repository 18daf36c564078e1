import { decodeText } from '../../broker/text.ts';
import { exactDuration } from '../duration.ts';
import { counted } from '../explain/words.ts';
import type { History } from '../history/history.ts';
import { type CopyRecord, type MessageRecord, originalOf } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { encodeItem, itemKey } from '../peers/items.ts';
import type { ProgramRun } from '../report.ts';
import type { Played } from '../story/play.ts';
import { type Cause, causeOfCopy, causeOfDetour, causeOfOutage, queueList, summarise } from './causes.ts';
import { compare, keyOf, likest } from './comparison.ts';
import { type Finding, met } from './finding.ts';

export interface Sighting {
  message: MessageRecord;
  /** The event at which it was seen. */
  event: number;
}

export interface ItemOptions {
  /** What to call one of them in feedback. The default is "message". */
  noun?: string;
  inOrder?: boolean;
  /** For at-least-once designs. */
  allowDuplicates?: boolean;
  /** Others may be there as well. */
  allowOthers?: boolean;
}

interface Question extends ItemOptions {
  /** Completes "7 orders …", such as "in `orders`". */
  where: string;
  found: Sighting[];
  /** Picks the copy that should have met the goal, whose fate then explains the miss. */
  isRelevant(copy: CopyRecord): boolean;
  /** Overrides the usual explanation of a relevant copy. */
  explain?(copy: CopyRecord): Cause | undefined;
}

const MAX_PREVIEW_CHARACTERS = 80;

const preview = (message: MessageRecord) => previewBody(message.info.body);

function previewBody(body: Uint8Array): string {
  const text = decodeText(body.subarray(0, 4 * MAX_PREVIEW_CHARACTERS)).replace(/[`\s]+/g, ' ');
  return text === ''
    ? 'an empty body'
    : `\`${text.slice(0, MAX_PREVIEW_CHARACTERS)}${text.length > MAX_PREVIEW_CHARACTERS ? '…' : ''}\``;
}

/** Compares what was expected with what a run shows, up to one moment, and works out why they differ. */
export class Inquiry {
  readonly history: History;

  constructor(
    readonly played: Played,
    readonly eventCount = played.history.events.length,
  ) {
    this.history = played.history;
  }

  /** A run that was cut short may not have reached the checkpoint, and is then judged where it ended. */
  at(checkpoint: string): Inquiry {
    const eventCount = this.played.checkpoints.get(checkpoint);
    if (eventCount === undefined && !this.played.log.limit)
      throw new Error(`The story has no checkpoint called "${checkpoint}"`);
    return new Inquiry(this.played, eventCount);
  }

  hasHappened(event: { id: number } | undefined): boolean {
    return event !== undefined && event.id < this.eventCount;
  }

  /** The first thing that went wrong in a student's program, which is the likely cause when something never happened. */
  firstTrouble(
    isSuspect: (actor: string) => boolean = (actor) => this.isStudent(actor),
  ): { why: string; event?: number } | undefined {
    for (const event of this.history.events) {
      if (event.type !== 'channel-closed' && event.type !== 'connection-closed') continue;
      const { reason, actor } = event;
      if (!reason || reason.code === 200 || reason.code === 320 || !isSuspect(actor) || !this.hasHappened(event))
        continue;
      return { why: `The broker refused a call from \`${actor}\`: ${reason.text}`, event: event.id };
    }
    const failed = this.played.log.programs.find(
      (run) => run.error && isSuspect(run.name) && run.ended.eventCount <= this.eventCount,
    );
    if (!failed?.error) return undefined;
    const [frame] = failed.error.frames;
    return {
      why: `\`${failed.name}\` stopped${frame ? ` at line ${frame.line}` : ''} with ${failed.error.name}: ${failed.error.message}`,
    };
  }

  expectItems(items: readonly Item[], question: Question): Finding {
    const { noun = 'message', where, found } = question;
    const expected = `${counted(items.length, noun)} ${where}`;
    const { missing, strangers, duplicates, misplaced } = compare(items, found);
    const [stranger] = question.allowOthers ? [] : strangers;
    const [duplicate] = question.allowDuplicates ? [] : duplicates;
    const miss = (seen: string, why: string, event?: number): Finding => ({ met: false, expected, seen, why, event });

    if (missing.length > 0) {
      const present = items.length - missing.length;
      const seen = stranger ? `${present} of them, and ${counted(strangers.length, 'other message')}` : `${present}`;
      const { why, event } = this.explainMissing(missing, items, question);
      return miss(seen, why, event);
    }
    if (stranger) {
      const why = `${preview(stranger.message)} should not be among them.${this.pastOf(stranger)}`;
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
  private pastOf({ message, event }: Sighting): string {
    const requeue = message.copies
      .flatMap(({ events }) => events)
      .find((step) => step.type === 'requeued' && this.hasHappened(step));
    if (requeue) return ' It had been delivered, and came back because it was not acknowledged.';
    const seconds = Math.floor(((this.history.events[event]?.at ?? 0) - originalOf(message).published.at) / 1000);
    return seconds > 0 ? ` It had been published ${exactDuration(seconds * 1000)} earlier.` : '';
  }

  /** Why a message was refused, or reached no queue. */
  detourOf(message: MessageRecord): Cause | undefined {
    return causeOfDetour(message, (id) => this.history.queues.get(id)?.info.name ?? '');
  }

  private isStudent(actor: string): boolean {
    return this.played.log.programs.some((run) => run.name === actor && run.file !== null);
  }

  private explainMissing(keys: string[], items: readonly Item[], question: Question): { why: string; event?: number } {
    const published = new Map<string, MessageRecord[]>(keys.map((key) => [key, []]));
    for (const message of this.history.messages.values()) {
      if (this.hasHappened(message.published)) published.get(keyOf(message))?.push(message);
    }
    const summary = summarise(
      keys.map((key) => this.causeOf(published.get(key) ?? [], question)),
      items.length,
    );
    const unsent = items.find((item) => published.get(itemKey(item))?.length === 0);
    const trouble = this.firstTrouble() ?? (unsent === undefined ? undefined : this.whyUnsent(unsent, items, question));
    return trouble ? { why: `${summary.why} ${trouble.why}`, event: summary.event ?? trouble.event } : summary;
  }

  private whyUnsent(unsent: Item, items: readonly Item[], { found }: Question): { why: string; event?: number } {
    const wanted = new Set(items.map(itemKey));
    const isOwn = (message: MessageRecord) => this.isStudent(message.published.actor);
    // If some reached the right place, what the program sent elsewhere is other work, not a misshapen item.
    const arrived = found.map(({ message }) => message).filter(isOwn);
    const candidates = arrived.length > 0 ? arrived : [...this.history.messages.values()].filter(isOwn);
    const body = encodeItem(unsent);
    const other = likest(
      body,
      candidates.filter((message) => !wanted.has(keyOf(message))),
    );
    const example = `Nothing had the body ${previewBody(body)}.`;
    if (other)
      return { why: `${example} A different body was published: ${preview(other)}.`, event: other.published.id };
    const { programs } = this.played.log;
    const peer = programs.findLast((run) => run.file === null && run.outcome !== 'exited' && this.wasCutOff(run));
    if (peer)
      return {
        why: `\`${peer.name}\` could not go on: ${peer.error?.message ?? 'a queue never confirmed what it had already sent'}.`,
      };
    if (arrived.length > 0 || programs.some((run) => run.file !== null && run.outcome === 'idle'))
      return { why: example };
    return { why: 'A publish only reaches the broker if the program stays connected long enough to send it.' };
  }

  /** A peer that published, in this start or an earlier one, and then failed or was left waiting for a confirm. */
  private wasCutOff(peer: ProgramRun): boolean {
    const [name] = peer.name.split('#');
    const sent = [...this.history.messages.values()].filter(
      ({ published }) => published.type === 'published' && published.actor?.split('#')[0] === name,
    );
    const isAnswered = ({ events }: MessageRecord) =>
      events.some(
        (event) =>
          event.type === 'confirmed' && event.outcome !== 'lost-on-the-way' && event.id < peer.ended.eventCount,
      );
    return peer.error ? sent.length > 0 : !sent.every(isAnswered);
  }

  private causeOf(messages: MessageRecord[], { isRelevant, explain, found }: Question): Cause {
    const copies = messages.flatMap((message) => message.copies).filter((copy) => this.hasHappened(copy.began));
    const relevant = copies.findLast(isRelevant);
    if (messages.length > 0 && messages.every((message) => found.some((sighting) => sighting.message === message)))
      return { text: '{were} there, but fewer times than expected' };
    if (relevant) return explain?.(relevant) ?? causeOfCopy(relevant, this.eventCount);
    const last = messages.at(-1);
    if (!last) return { text: '{were} never published' };
    const detour = this.detourOf(last) ?? causeOfOutage(last.copies, this.eventCount);
    if (detour) return detour;
    const elsewhere = copies.at(-1);
    if (!elsewhere) return { text: 'reached no queue', event: last.published.id };
    // With one copy, its fate is the story. With several, or one that was consumed, the routing is.
    const fate = this.hasHappened(elsewhere.ended) ? elsewhere.ended?.fate : undefined;
    if (last.copies.length === 1 && fate !== undefined && fate !== 'acked')
      return causeOfCopy(elsewhere, this.eventCount);
    const names = queueList(last.copies.map((copy) => copy.queue.info.name));
    const how = last.copies.length === 1 ? this.progressOf(elsewhere) : '';
    return { text: `reached only ${names}${how}`, event: last.published.id };
  }

  private progressOf({ ended, events }: CopyRecord): string {
    if (this.hasHappened(ended)) return ', and {were} consumed there';
    const deliveries = events.filter((event) => event.type === 'delivered' && this.hasHappened(event)).length;
    if (deliveries === 0) return '';
    return `, and {were} delivered from there ${deliveries > 1 ? 'more than once, ' : ''}but never acknowledged`;
  }
}
