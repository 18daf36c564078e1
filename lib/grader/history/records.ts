import type { BindingInfo, ConsumerInfo, EventOf, ExchangeInfo, MessageInfo, QueueInfo } from '../../broker/events.ts';

/** Each record is the whole life of one thing, as the events that made, changed and ended it. */
export interface Lifespan<Began, Ended> {
  began: Began;
  ended?: Ended;
}

export interface ConnectionRecord extends Lifespan<EventOf<'connection-opened'>, EventOf<'connection-closed'>> {
  id: number;
  actor: string;
}

export type AlarmRecord = Lifespan<EventOf<'alarm-raised'>, EventOf<'alarm-cleared'>>;

/** A time during which an alarm kept the broker from reading a connection. */
export type BlockRecord = Lifespan<
  EventOf<'connection-blocked'>,
  EventOf<'connection-unblocked' | 'connection-closed'>
>;

export interface ExchangeRecord extends Lifespan<EventOf<'exchange-declared'>, EventOf<'exchange-deleted'>> {
  info: ExchangeInfo;
}

export interface BindingRecord extends Lifespan<EventOf<'bound'>, EventOf<'unbound'>> {
  info: BindingInfo;
}

export interface ConsumerRecord extends Lifespan<EventOf<'consumer-started'>, EventOf<'consumer-ended'>> {
  info: ConsumerInfo;
  actor: string;
  timeouts: EventOf<'consumer-timed-out' | 'consumer-resumed'>[];
}

export interface QueueRecord extends Lifespan<EventOf<'queue-declared'>, EventOf<'queue-deleted'>> {
  /** As declared. `changes` has what happened to its settings and placement since. */
  info: QueueInfo;
  changes: EventOf<'queue-settings-changed' | 'queue-placement-changed'>[];
  copies: CopyRecord[];
  consumers: ConsumerRecord[];
}

export interface MessageRecord {
  info: MessageInfo;
  published: EventOf<'published' | 'dead-letter-published'>;
  /** For a dead letter: which message died, in or at the door of which queue, and how. */
  death?: { message: MessageRecord; queue: QueueRecord; event: EventOf<'removed' | 'refused'> };
  /** For a dead letter, the copy that died. One that `reject-publish-dlx` turned away never had a copy. */
  parent?: CopyRecord;
  /** What the broker published wherever this message died. */
  deadLetters: MessageRecord[];
  /** What happened to it outside any queue. */
  events: EventOf<'unroutable' | 'refused' | 'confirmed' | 'replied'>[];
  copies: CopyRecord[];
}

export interface CopyRecord extends Lifespan<EventOf<'enqueued'>, EventOf<'removed'>> {
  id: number;
  message: MessageRecord;
  queue: QueueRecord;
  /** What happened between its arrival and its end. */
  events: EventOf<'stored' | 'delivered' | 'read' | 'requeued' | 'delay-ended'>[];
  /** The message that the broker published when it dead-lettered this copy. */
  deadLetter?: MessageRecord;
}

/** Whether the thing existed once `eventCount` events had happened. */
export function isAlive({ began, ended }: Lifespan<{ id: number }, { id: number }>, eventCount: number): boolean {
  return began.id < eventCount && (ended === undefined || ended.id >= eventCount);
}

/** The message that a client published, followed back through any dead-lettering. */
export function originalOf(message: MessageRecord): MessageRecord {
  let original = message;
  while (original.death) original = original.death.message;
  return original;
}

/** `worker` stands for each of its starts: `worker`, `worker#2` and so on. */
export const isRunOf = (name: string, actor: string) => actor === name || actor.startsWith(`${name}#`);
