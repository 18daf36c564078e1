import type { BrokerEvent } from '../../broker/events.ts';
import { COMMON_ARGUMENTS, QUEUE_ARGUMENTS } from '../../broker/queues/keys.ts';
import { counted } from '../../words/counted.ts';
import type { History } from '../history/history.ts';
import type { ConsumerRecord, MessageRecord } from '../history/records.ts';
import type { ProgramRun } from '../report.ts';
import type { Nudge } from './explanation.ts';
import { explainUnroutable } from './routing.ts';
import { nearest } from './spelling.ts';
import { named } from './words.ts';

/** Whether an event came from one of the student's programs, rather than from the lab's. */
export type IsOwn = (event: BrokerEvent) => boolean;

const at = (event: BrokerEvent) => ({ event: event.id, site: event.site });

/** Later than the year 5000 if read as seconds. */
const IMPLAUSIBLE_TIMESTAMP = 1e11;
/** A consumer that has held a message for this long, and answered none, is not just slow. */
const LONGEST_WORK_MS = 30_000;
const OBJECT_AS_TEXT = '[object Object]';
const BYTES_AS_TEXT = /(?:^|[\s"])b'[^']*'(?:$|[\s":,])/;
const PROPERTIES_MISTAKEN_FOR_HEADERS = /^(expiration|x-message-ttl|persistent|delivery_?mode|priority)$/i;

/** For each delivery to a consumer: when it was made, and what happened to the message next. */
function deliveriesTo(history: History, { info }: ConsumerRecord): { at: number; next?: BrokerEvent }[] {
  return (history.queues.get(info.queue)?.copies ?? []).flatMap((copy) => {
    const moves = copy.events.filter((event) => event.type !== 'stored');
    return moves.flatMap((event, index) =>
      event.type === 'delivered' && event.consumer === info.id
        ? [{ at: event.at, next: moves[index + 1] ?? copy.ended }]
        : [],
    );
  });
}

/** A program that failed, or that was stopped at work, may have been about to acknowledge. */
function hadItsChance(history: History, { ended }: ConsumerRecord, run: ProgramRun, givenAt: number): boolean {
  if (run.outcome === 'threw' || run.outcome === 'limit') return false;
  const until = Math.min(ended?.at ?? run.ended.at, run.ended.at);
  if (run.outcome === 'exited' || until - givenAt >= LONGEST_WORK_MS) return true;
  const awaitsConfirm = [...history.messages.values()].some(
    ({ published, events }) =>
      published.type === 'published' &&
      published.actor === run.name &&
      published.confirming &&
      !events.some(({ type, at }) => type === 'confirmed' && at < until),
  );
  return run.outcome !== 'stopped' && until > givenAt && !awaitsConfirm;
}

function* neverAcking(history: History, isOwn: IsOwn, programs: ProgramRun[]): Generator<Nudge> {
  const consumers = [...history.consumers.values()]
    .filter(({ info, began }) => !info.autoAck && isOwn(began))
    .map((consumer) => ({
      consumer,
      run: programs.find(({ name }) => name === consumer.actor),
      answers: deliveriesTo(history, consumer),
    }));
  // The same code, in another start or on a new connection, shows that it does acknowledge.
  const roleOf = ({ consumer, run }: (typeof consumers)[number]) => `${run?.file} ${consumer.info.queue}`;
  const answering = new Set(
    consumers.filter(({ answers }) => answers.some(({ next }) => isConsumersAnswer(next))).map(roleOf),
  );
  for (const each of consumers) {
    const { consumer, run, answers } = each;
    const { info, began, actor } = consumer;
    if (!run || !answers[0] || answering.has(roleOf(each))) continue;
    // The broker reads no acknowledgement from a blocked connection, and another nudge says so.
    if (
      history.blocks.some(
        (block) => block.began.connection === info.connection && block.ended?.type !== 'connection-unblocked',
      )
    )
      continue;
    if (!hadItsChance(history, consumer, run, answers[0].at)) continue;
    const stall = info.prefetch > 0 ? ` With a prefetch of ${info.prefetch}, it sends no more until then.` : '';
    yield {
      title: `${named(actor)} never acknowledged a message`,
      text: `It was given ${counted(answers.length, 'message')}. The broker keeps each one until the consumer acknowledges it, and requeues it when the channel closes.${stall}`,
      topic: 'acks',
      ...at(began),
    };
  }
}

function isConsumersAnswer(event: BrokerEvent | undefined): boolean {
  if (event?.type === 'requeued') return event.reason === 'nacked' || event.reason === 'recovered';
  return event?.type === 'removed' && ['ack', 'rejected', 'delivery_limit'].includes(event.reason);
}

function* misspeltArguments(history: History, isOwn: IsOwn): Generator<Nudge> {
  for (const { info, began } of history.queues.values()) {
    for (const key of isOwn(began) ? Object.keys(info.arguments) : []) {
      const meant = /^(x-)?ttl$/.test(key) ? 'x-message-ttl' : nearest(key, COMMON_ARGUMENTS);
      if (!meant || QUEUE_ARGUMENTS.has(key)) continue;
      const text = `The broker stores arguments that it does not know, and does nothing with them. Did you mean ${named(meant)}?`;
      yield { title: `${named(key)} is not a queue argument`, text, topic: 'declaring', ...at(began) };
    }
  }
}

function* slipsIn(history: History, message: MessageRecord): Generator<Nudge> {
  const { properties, body } = message.info;
  const where = at(message.published);
  if (body.length === OBJECT_AS_TEXT.length && String.fromCharCode(...body) === OBJECT_AS_TEXT) {
    const text = 'An object was turned into a string, which loses its contents. Use `JSON.stringify`.';
    yield { title: 'The body is `[object Object]`', text, ...where };
  }
  if (BYTES_AS_TEXT.test(String.fromCharCode(...body.subarray(0, 200)))) {
    const text = "Python writes bytes as `b'…'` when it formats them. Turn a body into text first: `body.decode()`.";
    yield { title: 'The body holds bytes that were not decoded', text, ...where };
  }
  if ((properties.timestamp ?? 0) > IMPLAUSIBLE_TIMESTAMP) {
    const text =
      'AMQP counts seconds, and nothing converts for you: use `Math.floor(Date.now() / 1000)`, or `int(time.time())` in Python.';
    yield { title: 'The timestamp is in milliseconds', text, ...where };
  }
  const header = Object.keys(properties.headers ?? {}).find((key) => PROPERTIES_MISTAKEN_FOR_HEADERS.test(key));
  if (header) {
    const text = 'The broker acts on the `expiration`, delivery mode and `priority` properties, beside `headers`.';
    yield { title: `A header called ${named(header)} means nothing to the broker`, text, ...where };
  }
  const lost = message.events.find((event) => event.type === 'unroutable');
  if (lost?.reason === 'no-binding' && !lost.returned) {
    yield {
      title: 'A message reached no queue',
      ...explainUnroutable(history, message, lost),
      ...where,
      event: lost.id,
    };
  }
}

/** Slips that show in what the broker saw, whatever language the program is in. */
export function logNudges(history: History, isOwn: IsOwn, programs: ProgramRun[]): Nudge[] {
  const own = [...history.messages.values()].filter((message) => !message.death && isOwn(message.published));
  return [
    ...neverAcking(history, isOwn, programs),
    ...misspeltArguments(history, isOwn),
    ...own.flatMap((message) => [...slipsIn(history, message)]),
  ];
}
