import { exactDuration } from '../duration.ts';
import { counted } from '../explain/words.ts';
import { type CopyRecord, isAlive, type MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { itemKey } from '../peers/items.ts';
import { isRunOf } from '../world/world.ts';
import { type Cause, causeOfOutage } from './causes.ts';
import { keyOf } from './comparison.ts';
import { type Finding, met } from './finding.ts';
import type { Inquiry, ItemOptions, Sighting } from './inquiry.ts';
import { arrivedBeforeAck, confirmedBefore, peakHeld } from './settling.ts';

type CopyEvent = CopyRecord['events'][number];

/** What a goal can ask about one program, the student's or a peer, as the broker saw it. */
export class ProgramChecks {
  private readonly shown: string;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly name: string,
  ) {
    this.shown = `\`${name}\``;
  }

  at(checkpoint: string): ProgramChecks {
    return new ProgramChecks(this.inquiry.at(checkpoint), this.name);
  }

  /** It did not throw, and the broker refused none of its calls. */
  ranCleanly(): Finding {
    const expected = `${this.shown} runs without an error`;
    const trouble = this.inquiry.firstTrouble((actor) => this.is(actor));
    return trouble ? { met: false, expected, seen: 'an error', ...trouble } : met(expected, 'no error');
  }

  /** It ran cleanly, and came to its end without being stopped. */
  finished(): Finding {
    const clean = this.ranCleanly();
    const unfinished = this.inquiry.played.log.programs.find(
      ({ name, outcome }) => this.is(name) && outcome !== 'exited',
    );
    const expected = `${this.shown} ends by itself`;
    if (!clean.met || !unfinished) return clean.met ? met(expected) : clean;
    const why =
      unfinished.outcome === 'idle'
        ? 'An open connection keeps a program running. Close it once the work is done.'
        : 'It still had a timer running when its time was up.';
    return { met: false, expected, seen: 'it had to be stopped', why };
  }

  published(items: readonly Item[], options: ItemOptions = {}): Finding {
    const found = this.messages.map((message) => ({ message, event: message.published.id }));
    return this.inquiry.expectItems(items, {
      ...options,
      where: `published by ${this.shown}`,
      found,
      isRelevant: () => false,
    });
  }

  /** It published these, and stayed until the broker had confirmed each. */
  hadConfirmed(items: readonly Item[], options: ItemOptions = {}): Finding {
    const isAcked = ({ events }: MessageRecord) =>
      events.some((event) => event.type === 'confirmed' && event.outcome === 'ack' && this.inquiry.hasHappened(event));
    const found = this.messages.filter(isAcked).map((message) => ({ message, event: message.published.id }));
    const explain = ({ message }: CopyRecord) => this.explainUnconfirmed(message);
    const isRelevant = ({ message }: CopyRecord) => this.is(message.published.actor);
    return this.inquiry.expectItems(items, {
      ...options,
      where: `confirmed to ${this.shown}`,
      found,
      isRelevant,
      explain,
    });
  }

  /** These and no others were delivered to it, from any queue. */
  received(items: readonly Item[], options: ItemOptions = {}): Finding {
    const found: Sighting[] = [];
    for (const copy of this.inquiry.history.copies.values()) {
      for (const event of copy.events)
        if (this.isOwnDelivery(event)) found.push({ message: copy.message, event: event.id });
    }
    for (const message of this.inquiry.history.messages.values()) {
      const reply = message.events.find((event) => event.type === 'replied' && this.is(this.ownerOf(event.connection)));
      if (reply && this.inquiry.hasHappened(reply)) found.push({ message, event: reply.id });
    }
    found.sort((a, b) => a.event - b.event);
    return this.expectDeliveries(items, found, `delivered to ${this.shown}`, options);
  }

  /** It took these and no others, and acknowledged each itself. Automatic acknowledgement does not count. */
  acked(items: readonly Item[], options: ItemOptions = {}): Finding {
    const found = [...this.inquiry.history.copies.values()].flatMap(({ message, ended }) =>
      ended?.reason === 'ack' && this.is(ended.actor) && this.inquiry.hasHappened(ended)
        ? [{ message, event: ended.id }]
        : [],
    );
    found.sort((a, b) => a.event - b.event);
    return this.expectDeliveries(items, found, `acknowledged by ${this.shown}`, options);
  }

  /** It never had more than this many unacknowledged. Automatic acknowledgement sets no limit, so it misses. */
  heldAtMost(most: number, { noun = 'message' }: Pick<ItemOptions, 'noun'> = {}): Finding {
    const { history, eventCount } = this.inquiry;
    const expected = `${this.shown} holds at most ${counted(most, noun)} at a time`;
    const unlimited = [...history.consumers.values()].find(
      ({ actor, info, began }) => this.is(actor) && info.autoAck && this.inquiry.hasHappened(began),
    );
    if (unlimited) {
      const why = 'It consumes with automatic acknowledgement, to which no prefetch limit applies.';
      return { met: false, expected, seen: 'no limit', why, event: unlimited.began.id };
    }
    const { count, event } = peakHeld(history, eventCount, (delivery) => this.isOwnDelivery(delivery));
    if (count <= most) return met(expected, `${count}`);
    const why =
      'The broker keeps delivering until a consumer reaches its prefetch limit, which is the one that was set before it began to consume. Without one, it sends everything.';
    return { met: false, expected, seen: `${count} at once`, why, event };
  }

  /** It acknowledged none of these before it had published the result, or with `confirmed`, had that confirmed. */
  answeredBeforeAck<Of extends Item>(
    items: readonly Of[],
    resultOf: (item: Of) => Item,
    { noun = 'message', confirmed = false }: Pick<ItemOptions, 'noun'> & { confirmed?: boolean } = {},
  ): Finding {
    const { history } = this.inquiry;
    const expected = `no ${noun} leaves its queue until its result is ${confirmed ? 'confirmed' : 'published'}`;
    const owed = new Map(items.map((item) => [itemKey(item), itemKey(resultOf(item))]));
    const sent = this.messages;
    for (const copy of history.copies.values()) {
      const { ended } = copy;
      const key = owed.get(keyOf(copy.message));
      const delivery = copy.events.findLast((event) => event.type === 'delivered');
      if (key === undefined || ended?.fate !== 'acked' || !this.inquiry.hasHappened(ended)) continue;
      if (!delivery || !this.isOwnDelivery(delivery)) continue;
      const miss = (seen: string, why: string): Finding => ({ met: false, expected, seen, why, event: ended.id });
      if (ended.reason === 'auto-ack') {
        const why = `With automatic acknowledgement the broker forgets a message as it sends it. If ${this.shown} stops before the work is done, nothing brings it back.`;
        return miss('one left as it was delivered', why);
      }
      const results = sent.filter((message) => keyOf(message) === key);
      if (!results.some((result) => arrivedBeforeAck(history, result, copy))) {
        const why = `${this.shown} acknowledged it before publishing the right result. An ack tells the broker to forget the message, so a stop between the two loses the work.`;
        return miss('one left too early', why);
      }
      if (confirmed && !results.some((result) => confirmedBefore(result, ended.id))) {
        const why = `${this.shown} acknowledged it before the broker had confirmed the result. A crash between the two loses both.`;
        return miss('one left too early', why);
      }
    }
    return met(expected);
  }

  /** It published no result sooner than `ms` after it was first given the item, so the work was not left out. */
  spentAtLeast<Of extends Item>(
    ms: number,
    items: readonly Of[],
    resultOf: (item: Of) => Item,
    { noun = 'message' }: Pick<ItemOptions, 'noun'> = {},
  ): Finding {
    const expected = `at least ${exactDuration(ms)} of work on each ${noun}`;
    const sources = new Map(items.map((item) => [itemKey(resultOf(item)), itemKey(item)]));
    const givenAt = new Map<string, number>();
    for (const { message, events } of this.inquiry.history.copies.values()) {
      const delivery = events.find((event) => this.isOwnDelivery(event));
      const key = keyOf(message);
      if (delivery) givenAt.set(key, Math.min(delivery.at, givenAt.get(key) ?? delivery.at));
    }
    const hasty = this.messages.find((result) => {
      const source = sources.get(keyOf(result));
      return source !== undefined && result.published.at - (givenAt.get(source) ?? Number.POSITIVE_INFINITY) < ms;
    });
    if (!hasty) return met(expected);
    const why = `${this.shown} published a result before the work could have been done.`;
    return { met: false, expected, seen: 'less', why, event: hasty.published.id };
  }

  /** Every queue that it declared has gone, other than those in `except`. */
  leftNoQueues({ except = [] }: { except?: string[] } = {}): Finding {
    const expected = `no ${except.length > 0 ? 'other ' : ''}queue of ${this.shown} left behind`;
    const left = [...this.inquiry.history.queues.values()].filter(
      (queue) =>
        this.is(queue.began.actor) && !except.includes(queue.info.name) && isAlive(queue, this.inquiry.eventCount),
    );
    const [first] = left;
    if (!first) return met(expected, 'none');
    const why = `\`${first.info.name}\` outlived it, and goes on collecting messages that nobody will read.`;
    return { met: false, expected, seen: counted(left.length, 'queue'), why, event: first.began.id };
  }

  private is(actor: string | undefined): boolean {
    return actor !== undefined && isRunOf(this.name, actor);
  }

  private ownerOf(connection: number): string | undefined {
    return this.inquiry.history.connections.get(connection)?.actor;
  }

  private get messages(): MessageRecord[] {
    return [...this.inquiry.history.messages.values()].filter(
      ({ published }) =>
        published.type === 'published' && this.is(published.actor) && this.inquiry.hasHappened(published),
    );
  }

  private get hasConsumed(): boolean {
    return this.inquiry.history.events.some(
      (event) =>
        this.inquiry.hasHappened(event) &&
        ((event.type === 'consumer-started' && this.is(event.actor)) ||
          (event.type === 'delivered' && this.isOwnDelivery(event))),
    );
  }

  private recipientOf(event: CopyEvent): string | undefined {
    if (event.type === 'delivered') return this.ownerOf(event.connection);
    return event.type === 'read' ? this.inquiry.history.consumers.get(event.consumer)?.actor : undefined;
  }

  private isOwnDelivery(event: CopyEvent): boolean {
    return this.inquiry.hasHappened(event) && this.is(this.recipientOf(event));
  }

  private expectDeliveries(items: readonly Item[], found: Sighting[], where: string, options: ItemOptions): Finding {
    const isRelevant = ({ queue, events }: CopyRecord) =>
      queue.consumers.some(({ actor }) => this.is(actor)) || events.some((event) => this.isOwnDelivery(event));
    const finding = this.inquiry.expectItems(items, {
      ...options,
      where,
      found,
      isRelevant,
      explain: (copy) => this.explainUndelivered(copy),
    });
    const failure = finding.met ? undefined : this.inquiry.firstTrouble((actor) => this.is(actor));
    // A consumer that failed before it got anything is the whole story.
    if (failure && found.length === 0) return { ...finding, ...failure };
    if (!finding.met && !failure && !this.hasConsumed)
      return { ...finding, why: `${this.shown} never subscribed, and fetched nothing. ${finding.why}` };
    if (!failure || finding.why?.includes(failure.why)) return finding;
    return { ...finding, why: `${finding.why} ${failure.why}` };
  }

  private explainUnconfirmed(message: MessageRecord): Cause {
    const { published, copies } = message;
    const because = (text: string) => ({ text, event: published.id });
    if (published.type !== 'published' || !published.confirming) {
      return because('{were} published on a channel without confirms, so the broker never said that it had them safe');
    }
    // One queue's refusal makes a nack, whatever the others did with their copies.
    return (
      this.inquiry.detourOf(message) ??
      causeOfOutage(copies, this.inquiry.eventCount) ??
      because(`{were} still unconfirmed when ${this.shown} closed its channel`)
    );
  }

  private explainUndelivered(copy: CopyRecord): Cause | undefined {
    const queue = `\`${copy.queue.info.name}\``;
    const own = copy.events.findLast((event) => this.isOwnDelivery(event));
    if (own)
      return copy.ended
        ? undefined
        : { text: `{were} delivered to ${this.shown}, and never acknowledged`, event: own.id };
    if (copy.queue.info.type === 'stream') {
      if (this.inquiry.hasHappened(copy.ended) || causeOfOutage([copy], this.inquiry.eventCount)) return undefined;
      return {
        text: `{were} in ${queue}, but not among what ${this.shown} read: a stream consumer starts at its \`x-stream-offset\`, and gets more only as it acknowledges`,
        event: copy.began.id,
      };
    }
    const other = copy.events.findLast((event) => event.type === 'delivered' && this.inquiry.hasHappened(event));
    return (
      other && {
        text: `went from ${queue} to \`${this.recipientOf(other)}\` instead: a queue gives each message to one consumer`,
        event: other.id,
      }
    );
  }
}
