// What went wrong around a goal: errors, limits and outages, which are the likely cause when something never happened.

import type { EventOf } from '../../broker/events.ts';
import { blocker } from '../explain/alarms.ts';
import { isAbnormalClose } from '../explain/describe-event.ts';
import { asSentence, named } from '../explain/words.ts';
import { type BlockRecord, isAlive, type MessageRecord } from '../history/records.ts';
import type { ProgramRun } from '../report.ts';
import { earliestFirst, type Reason } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { describeOutage } from './outages.ts';

const CONNECTION_FORCED = 320;

type Close = EventOf<'channel-closed' | 'connection-closed'>;

/** A peer is the lab's own, and does nothing wrong: what stops it is in how the broker was left. */
const peerStopped = (name: string, reason: string) => asSentence(`The lab’s ${named(name)} could not go on: ${reason}`);

function describeRefusal(inquiry: Inquiry, { actor, reason, id }: Close): Reason {
  const text = reason?.text ?? '';
  if (inquiry.isPeer(actor)) return { why: peerStopped(actor, text), event: id };
  return { why: asSentence(`The broker refused a call from ${named(actor)}: ${text}`), event: id };
}

function describeError({ name, file, error, ended }: ProgramRun): Reason[] {
  if (!error) return [];
  const event = ended.eventCount > 0 ? ended.eventCount - 1 : undefined;
  if (file === null) return [{ why: peerStopped(name, error.message), event }];
  const [frame] = error.frames;
  const what = error.message ? `${error.name}: ${error.message}` : error.name;
  return [{ why: asSentence(`${named(name)} stopped${frame ? ` at line ${frame.line}` : ''} with ${what}`), event }];
}

/** Whether the program went on to publish or subscribe, as one does that only asked whether a queue exists. */
const wasOvercome = ({ history }: Inquiry, { actor, id }: Close) =>
  history.events.some(
    (later) => later.id > id && later.actor === actor && ['published', 'consumer-started'].includes(later.type),
  );

/** The first refusal or error among these programs. One that its program got over is told only if there is no other. */
export function firstTrouble(
  inquiry: Inquiry,
  isSuspect = (actor: string) => inquiry.isStudent(actor),
): Reason | undefined {
  const refusals = inquiry.history.events
    .filter((event) => event.type === 'channel-closed' || event.type === 'connection-closed')
    .filter((event) => isAbnormalClose(event) && event.reason && event.reason.code !== CONNECTION_FORCED)
    .filter((event) => isSuspect(event.actor) && inquiry.hasHappened(event));
  const fatal = refusals.find((refusal) => !wasOvercome(inquiry, refusal));
  const errors = inquiry.programs.filter(({ name }) => isSuspect(name)).flatMap(describeError);
  const [first] = earliestFirst([...(fatal ? [describeRefusal(inquiry, fatal)] : []), ...errors]);
  return first ?? (refusals[0] && { ...describeRefusal(inquiry, refusals[0]), isLate: true });
}

export function limitTrouble({ wasStopped, eventCount }: Inquiry): Reason | undefined {
  return wasStopped ? { why: 'The run was stopped at a limit.', event: eventCount - 1 } : undefined;
}

/** What it published, and had no answer to by the time that it ended. */
export function unansweredOf({ history }: Inquiry, { name, ended }: ProgramRun): MessageRecord[] {
  return [...history.messages.values()].filter(
    ({ published, events }) =>
      published.type === 'published' &&
      published.actor === name &&
      published.confirming &&
      !events.some(
        (event) => event.type === 'confirmed' && event.outcome !== 'lost-on-the-way' && event.id < ended.eventCount,
      ),
  );
}

export const describeBlock = ({ history }: Inquiry, block: BlockRecord): Reason => ({
  why: `${named(block.began.actor)} published, and was blocked by ${blocker(history, block)}.`,
  event: block.began.id,
});

/** Why a program was left waiting for the broker, or why a peer could not do its part. */
export function whyStalled(inquiry: Inquiry, run: ProgramRun): Reason | undefined {
  if (run.outcome === 'exited' || (run.error && run.file !== null)) return undefined;
  const { queues, consumers, blocks } = inquiry.history;
  const block = blocks.find((one) => one.began.actor === run.name && isAlive(one, run.ended.eventCount));
  if (block) return describeBlock(inquiry, block);
  const unanswered = unansweredOf(inquiry, run);
  const outage = describeOutage(
    unanswered.flatMap(({ copies }) => copies.map(({ queue }) => queue)),
    run.ended.eventCount,
  );
  if (outage || run.file !== null) return outage;
  // A peer that has subscribed is meant to wait, and one with a timer is at work.
  const isWaiting = run.outcome === 'idle' && ![...consumers.values()].some(({ actor }) => actor === run.name);
  if (!run.error && !isWaiting) return undefined;
  return (
    describeOutage([...queues.values()], run.ended.eventCount) ?? firstTrouble(inquiry, (name) => name === run.name)
  );
}
