import { counted } from '../../words/counted.ts';
import { exactDuration } from '../duration.ts';
import { type CopyRecord, isAlive, type MessageRecord } from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { encodeItem, itemKey } from '../peers/items.ts';
import type { ProgramRun } from '../report.ts';
import { keyOf } from './comparison.ts';
import { Conduct } from './conduct.ts';
import { expectItems } from './expect-items.ts';
import { type Finding, met, type Reason, tell } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { preview, previewBody } from './preview.ts';
import { expectDeliveries, explainUnconfirmed } from './program-misses.ts';
import type { ItemOptions } from './question.ts';
import { arrivedBeforeAck, confirmedBefore, peakHeld, wrongResultOf } from './settling.ts';
import { describeBlock, firstTrouble, limitTrouble, unansweredOf, whyStalled } from './troubles.ts';
import { describeWrongBody } from './wrong-body.ts';

/** What a goal can ask about one program, the student's or a peer, as the broker saw it. */
export class ProgramChecks {
  private readonly conduct: Conduct;
  private readonly shown: string;

  constructor(
    private readonly inquiry: Inquiry,
    name: string,
  ) {
    this.conduct = new Conduct(inquiry, name);
    this.shown = this.conduct.shown;
  }

  at(checkpoint: string): ProgramChecks {
    return new ProgramChecks(this.inquiry.at(checkpoint), this.conduct.name);
  }

  /** It did not throw, and the broker refused none of its calls. */
  ranCleanly(): Finding {
    const expected = `${this.shown} runs without an error`;
    const trouble = firstTrouble(this.inquiry, (actor) => this.conduct.is(actor));
    if (!trouble) return met(expected, 'no error');
    const stalls = this.conduct.runs.map((run) => whyStalled(this.inquiry, run));
    return { met: false, expected, seen: 'an error', ...tell(stalls.find(Boolean), trouble) };
  }

  /** It ran cleanly, and came to its end without being stopped. */
  finished(): Finding {
    const clean = this.ranCleanly();
    const unfinished = this.inquiry.programs.find(({ name, outcome }) => this.conduct.is(name) && outcome !== 'exited');
    const expected = `${this.shown} ends by itself`;
    if (!clean.met || !unfinished) return clean.met ? met(expected) : clean;
    if (unfinished.outcome === 'running') return { met: false, expected, seen: 'it was still running' };
    return { met: false, expected, seen: 'it had to be stopped', ...tell(this.whyUnfinished(unfinished)) };
  }

  /** No alarm ever held one of its connections. */
  wasNeverBlocked(): Finding {
    const { inquiry } = this;
    const expected = `${this.shown} is never blocked by an alarm`;
    const block = inquiry.history.blocks.find(
      ({ began }) => this.conduct.is(began.actor) && inquiry.hasHappened(began),
    );
    if (!block) return met(expected);
    return { met: false, expected, seen: 'it was blocked', ...tell(describeBlock(inquiry, block)) };
  }

  private whyUnfinished(run: ProgramRun): Reason {
    const { inquiry } = this;
    const reason = limitTrouble(inquiry) ?? whyStalled(inquiry, run);
    if (reason) return reason;
    if (inquiry.wasCutShort(run)) return { why: 'The story stopped it before it had finished.' };
    if (run.outcome === 'stopped') return { why: 'It still had a timer running when its time was up.' };
    if (unansweredOf(inquiry, run).length > 0) return { why: 'It was still waiting for a confirm, which never came.' };
    return { why: 'An open connection keeps a program running. Close it once the work is done.' };
  }

  published(items: readonly Item[], options: ItemOptions = {}): Finding {
    const found = this.conduct.messages.map((message) => ({ message, event: message.published.id }));
    return expectItems(this.inquiry, items, {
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
    const found = this.conduct.messages.filter(isAcked).map((message) => ({ message, event: message.published.id }));
    const explain = ({ message }: CopyRecord) => explainUnconfirmed(this.conduct, message);
    const isRelevant = ({ message }: CopyRecord) => this.conduct.is(message.published.actor);
    return expectItems(this.inquiry, items, {
      ...options,
      where: `confirmed to ${this.shown}`,
      found,
      isRelevant,
      explain,
    });
  }

  /** It stayed for the broker's answer to every one of its publishes, whatever they held. */
  awaitedEveryConfirm({ noun = 'message' }: Pick<ItemOptions, 'noun'> = {}): Finding {
    const expected = `${this.shown} waits for the confirm of every ${noun} that it publishes`;
    const isAnswered = ({ events }: MessageRecord) =>
      events.some((event) => event.type === 'confirmed' && this.inquiry.hasHappened(event));
    const left = this.conduct.messages.find((message) => !isAnswered(message));
    if (!left) return met(expected);
    const { published } = left;
    const why =
      published.type === 'published' && published.confirming
        ? `${preview(left)} was still unconfirmed when ${this.shown} ${this.conduct.partingFrom(left)}, so it cannot know that the broker has it.`
        : `${preview(left)} was published on a channel without confirms.`;
    return { met: false, expected, seen: 'one was never confirmed', why, event: published.id };
  }

  /** These and no others were delivered to it, from any queue. */
  received(items: readonly Item[], options: ItemOptions = {}): Finding {
    return expectDeliveries(this.conduct, items, this.conduct.deliveries, `delivered to ${this.shown}`, options);
  }

  /** It took these and no others, and acknowledged each itself. Automatic acknowledgement does not count. */
  acked(items: readonly Item[], options: ItemOptions = {}): Finding {
    return expectDeliveries(this.conduct, items, this.conduct.acks, `acknowledged by ${this.shown}`, options);
  }

  /** It never had more than this many unacknowledged. Automatic acknowledgement sets no limit, so it misses. */
  heldAtMost(most: number, { noun = 'message' }: Pick<ItemOptions, 'noun'> = {}): Finding {
    const { history, eventCount } = this.inquiry;
    const expected = `${this.shown} holds at most ${counted(most, noun)} at a time`;
    const unlimited = history.events.find(
      (event) =>
        (event.type === 'consumer-started' && event.consumer.autoAck && this.conduct.is(event.actor)) ||
        (event.type === 'delivered' && event.autoAck && this.conduct.isOwnDelivery(event)),
    );
    if (unlimited && this.inquiry.hasHappened(unlimited)) {
      const why = 'It consumes with automatic acknowledgement, to which no prefetch limit applies.';
      return { met: false, expected, seen: 'no limit', why, event: unlimited.id };
    }
    const { count, event } = peakHeld(history, eventCount, (delivery) => this.conduct.isOwnDelivery(delivery));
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
    const owed = new Map(items.map((item) => [itemKey(item), resultOf(item)]));
    const sent = this.conduct.messages;
    for (const copy of history.copies.values()) {
      const { ended } = copy;
      const result = owed.get(keyOf(copy.message));
      const delivery = copy.events.findLast((event) => event.type === 'delivered');
      if (result === undefined || ended?.fate !== 'acked' || !this.inquiry.hasHappened(ended)) continue;
      if (!delivery || !this.conduct.isOwnDelivery(delivery)) continue;
      const miss = (seen: string, why: string): Finding => ({ met: false, expected, seen, why, event: ended.id });
      if (ended.reason === 'auto-ack') {
        const why = `With automatic acknowledgement the broker forgets a message as it sends it. If ${this.shown} stops before the work is done, nothing brings it back.`;
        return miss('one left as it was delivered', why);
      }
      const key = itemKey(result);
      const results = sent.filter((message) => keyOf(message) === key);
      const wrong = results.length === 0 && wrongResultOf(history, copy, sent, [...owed.values()], result);
      if (wrong) {
        const why = describeWrongBody(encodeItem(result), wrong);
        return { ...miss('not judged until the result is right', why), event: wrong.published.id };
      }
      if (!results.some((each) => arrivedBeforeAck(history, each, copy))) {
        const never = results.length === 0 ? `, ${previewBody(encodeItem(result))}, which never came` : '';
        const why = `${this.shown} acknowledged it before publishing the right result${never}. An ack tells the broker to forget the message, so a stop between the two loses the work.`;
        return miss('one left too early', why);
      }
      if (confirmed && !results.some((each) => confirmedBefore(each, ended.id))) {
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
      const delivery = events.find((event) => this.conduct.isOwnDelivery(event));
      const key = keyOf(message);
      if (delivery) givenAt.set(key, Math.min(delivery.at, givenAt.get(key) ?? delivery.at));
    }
    const hasty = this.conduct.messages.find((result) => {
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
        this.conduct.is(queue.began.actor) &&
        !except.includes(queue.info.name) &&
        isAlive(queue, this.inquiry.eventCount),
    );
    const [first] = left;
    if (!first) return met(expected, 'none');
    const why = `\`${first.info.name}\` outlived it, and goes on collecting messages that nobody will read.`;
    return { met: false, expected, seen: counted(left.length, 'queue'), why, event: first.began.id };
  }
}
