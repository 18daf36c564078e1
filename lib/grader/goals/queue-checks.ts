import type { DeathReason, PlainProperties } from '../../broker/events.ts';
import { counted } from '../../words/counted.ts';
import { type QueueState, queueAt } from '../history/broker-state.ts';
import {
  type CopyRecord,
  isAlive,
  isRunOf,
  type MessageRecord,
  originalOf,
  type QueueRecord,
} from '../history/records.ts';
import type { Item } from '../peers/actions.ts';
import { itemKey } from '../peers/items.ts';
import { type Arrival, arrivalOf, type Flaw, propertyFlaw } from './arrivals.ts';
import { type Bounds, describeBounds, isWithin } from './bounds.ts';
import { DELETIONS } from './causes.ts';
import { keyOf } from './comparison.ts';
import { expectItems } from './expect-items.ts';
import { type Finding, met, tell } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { describeOutage } from './outages.ts';
import { preview } from './preview.ts';
import type { ItemOptions } from './question.ts';
import { checkTraits, type QueueTraits } from './queue-traits.ts';
import { checkRetention, type RetentionOptions } from './retention.ts';
import { firstTrouble, limitTrouble } from './troubles.ts';

export interface OriginOptions extends ItemOptions {
  /** Only count messages that this program first published, so that a copy made by the student does not pass. */
  from?: string;
  /** Only count messages that the broker dead-lettered, for this reason. */
  deadLettered?: DeathReason;
}

/** `reject-publish-dlx` dead-letters a message that it refuses, and calls that `maxlen` too. */
const deathReasonOf = ({ death }: MessageRecord) => (death?.event.type === 'refused' ? 'maxlen' : death?.event.reason);

/** What a goal can ask about the queue with one name. Unless `at` says otherwise, it is judged when the story ends. */
export class QueueChecks {
  private readonly shown: string;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly name: string,
  ) {
    this.shown = `\`${name}\``;
  }

  at(checkpoint: string): QueueChecks {
    return new QueueChecks(this.inquiry.at(checkpoint), this.name);
  }

  /** For checks of your own. */
  get state(): QueueState | undefined {
    const queue = this.incarnations.find((record) => isAlive(record, this.inquiry.eventCount));
    return queue && queueAt(queue, this.inquiry.eventCount);
  }

  /** Every message that has entered it, oldest first, for checks of your own. */
  get arrivals(): Arrival[] {
    return this.copies.map(arrivalOf);
  }

  exists(): Finding {
    const expected = `a queue called ${this.shown}`;
    return this.state ? met(expected) : { met: false, expected, seen: 'no such queue', ...this.whyAbsent() };
  }

  isAbsent(): Finding {
    const expected = `no queue called ${this.shown}`;
    const declared = this.state?.queue.began;
    if (!declared) return met(expected);
    return {
      met: false,
      expected,
      seen: 'it is still there',
      why: `\`${declared.actor}\` declared it, and nothing removed it.`,
      event: declared.id,
    };
  }

  /** Settings count however they were given: by argument or by policy. */
  has(traits: QueueTraits): Finding {
    const { state } = this;
    if (!state) return this.exists();
    const finding = checkTraits(state, traits);
    // A command that failed is the likeliest reason for a policy that is not there.
    const failure = finding.met ? undefined : firstTrouble(this.inquiry, (actor) => isRunOf('rabbitmqctl', actor));
    return failure ? { ...finding, why: `${failure.why} ${finding.why}` } : finding;
  }

  /** These and no others are in it, ready or unacknowledged. */
  holds(items: readonly Item[], options: OriginOptions = {}): Finding {
    const { state } = this;
    const copies = state ? [...state.unacked, ...state.ready].map(({ copy }) => copy) : [];
    const finding = this.expect(items, copies, `in ${this.shown}`, options);
    if (finding.met && !state) return this.exists();
    const outage = finding.met && state && describeOutage([state.queue], this.inquiry.eventCount);
    return outage ? { ...finding, met: false, seen: 'the queue is down', ...outage } : finding;
  }

  isEmpty(options: ItemOptions = {}): Finding {
    return this.holds([], options);
  }

  /** It counts those that are ready or unacknowledged. */
  hasLength(bounds: Bounds, { noun = 'message' }: Pick<ItemOptions, 'noun'> = {}): Finding {
    const { state } = this;
    if (!state) return this.exists();
    const length = state.ready.length + state.unacked.length;
    const expected = `${describeBounds(bounds, noun)} in ${this.shown}`;
    if (isWithin(bounds, length)) return met(expected, `${length}`);
    const why = `${counted(this.copies.length, noun)} arrived in it, and ${this.copies.length - length} left.`;
    return { met: false, expected, seen: `${length}`, ...tell(firstTrouble(this.inquiry), { why, isLate: true }) };
  }

  /** It counts the nodes that have a copy of it, running or not. */
  hasMembers(bounds: Bounds): Finding {
    const { state } = this;
    if (!state) return this.exists();
    const { type, placement } = state.info;
    const [expected, members] = [`${this.shown} on ${describeBounds(bounds, 'node')}`, placement.members.length];
    if (isWithin(bounds, members)) return met(expected, `${members}`);
    const why = `It is a ${type} queue, on ${members === 1 ? 'node' : 'nodes'} ${placement.members.join(', ')}.`;
    return { met: false, expected, seen: counted(members, 'node'), why, event: state.queue.began.id };
  }

  /** Each of these has arrived in it, and was delivered so many times, over all of its arrivals. */
  delivered(items: readonly Item[], bounds: Bounds, { noun = 'message' }: Pick<ItemOptions, 'noun'> = {}): Finding {
    const counts = new Map<string, number>();
    for (const { message, events } of this.copies) {
      const { length } = events.filter((event) => event.type === 'delivered' && this.inquiry.hasHappened(event));
      counts.set(keyOf(message), (counts.get(keyOf(message)) ?? 0) + length);
    }
    return this.each(items, `each ${noun} delivered ${describeBounds(bounds, 'time')}`, ({ copy: { message } }) => {
      const count = counts.get(keyOf(message)) ?? 0;
      const again = count > 1 ? `, and then again ${counted(count - 1, 'time')}` : '';
      const why = `${preview(message)} was ${count === 0 ? 'never delivered' : `delivered once${again}`}.`;
      return isWithin(bounds, count) ? undefined : { seen: counted(count, 'time'), why };
    });
  }

  /** These and no others have ever arrived in it, whatever became of them. */
  received(items: readonly Item[], options: OriginOptions = {}): Finding {
    return this.expect(items, this.copies, `to reach ${this.shown}`, options);
  }

  /** Each of these has arrived in it, and `flawOf` finds nothing wrong with any arrival of one. */
  each<Of extends Item>(
    items: readonly Of[],
    expected: string,
    flawOf: (arrival: Arrival, item: Of) => Flaw | undefined,
  ): Finding {
    const arrived = this.received(items, { allowOthers: true, allowDuplicates: true });
    if (!arrived.met) return arrived;
    const byKey = new Map(items.map((item) => [itemKey(item), item]));
    for (const copy of this.copies) {
      const item = byKey.get(keyOf(copy.message));
      const flaw = item === undefined ? undefined : flawOf(arrivalOf(copy), item);
      if (flaw) return { met: false, expected, ...flaw, event: copy.began.id };
    }
    return met(expected);
  }

  /** Each of these has arrived in it with these properties, among others. `undefined` asks that one be unset. */
  carries<Of extends Item>(items: readonly Of[], wanted: PlainProperties | ((item: Of) => PlainProperties)): Finding {
    return this.each(items, `the right properties on each message in ${this.shown}`, ({ properties }, item) =>
      propertyFlaw(typeof wanted === 'function' ? wanted(item) : wanted, properties),
    );
  }

  /** No setting of it, or of a message that has entered it, would lose a message that waits. */
  keepsMessages(options: RetentionOptions = {}): Finding {
    const { state } = this;
    return state ? checkRetention(state, this.copies, options) : this.exists();
  }

  /** It is the queue that was first declared under this name, and nobody purged it. */
  wasKept(): Finding {
    const expected = `${this.shown} never deleted or purged`;
    const [first] = this.incarnations;
    if (!first) return this.exists();
    const purge = first.copies.find(
      ({ ended }) => ended?.reason === 'purged' && this.inquiry.hasHappened(ended),
    )?.ended;
    if (purge)
      return { met: false, expected, seen: 'it was purged', why: `\`${purge.actor}\` purged it.`, event: purge.id };
    if (!first.ended || !this.inquiry.hasHappened(first.ended)) return met(expected);
    return {
      met: false,
      expected,
      seen: 'it was deleted',
      why: `It went because ${DELETIONS[first.ended.reason]}.`,
      event: first.ended.id,
    };
  }

  private get incarnations(): QueueRecord[] {
    return this.inquiry.history.queuesNamed(this.name).filter((queue) => this.inquiry.hasHappened(queue.began));
  }

  private get copies(): CopyRecord[] {
    return this.incarnations.flatMap((queue) => queue.copies).filter((copy) => this.inquiry.hasHappened(copy.began));
  }

  private whyAbsent(): Pick<Finding, 'why' | 'event'> {
    const ended = this.incarnations.at(-1)?.ended;
    if (ended) return { why: `It went because ${DELETIONS[ended.reason]}.`, event: ended.id };
    const { inquiry } = this;
    return tell(
      { why: `${this.shown} was never declared.`, isLate: true },
      firstTrouble(inquiry),
      limitTrouble(inquiry),
    );
  }

  private expect(items: readonly Item[], copies: CopyRecord[], where: string, options: OriginOptions): Finding {
    const { from, deadLettered } = options;
    const forgery = ({ message, began }: CopyRecord) => {
      const { actor } = originalOf(message).published;
      const because = (text: string) => ({ text, event: began.id });
      if (from !== undefined && !isRunOf(from, actor)) return because(`came from \`${actor}\`, not from \`${from}\``);
      if (deadLettered === undefined || deathReasonOf(message) === deadLettered) return undefined;
      return because(`reached ${this.shown} without being dead-lettered as \`${deadLettered}\``);
    };
    return expectItems(this.inquiry, items, {
      ...options,
      where,
      found: copies.filter((copy) => !forgery(copy)).map(({ message, began }) => ({ message, event: began.id })),
      isRelevant: (copy) => copy.queue.info.name === this.name,
      explain: forgery,
    });
  }
}
