import type { BrokerEvent, EventOf } from '../../broker/events.ts';
import { capitalised } from '../../words/capitalised.ts';
import type { History } from '../history/history.ts';
import { type CopyRecord, type MessageRecord, originalOf } from '../history/records.ts';
import { explainHeldAcks, explainHeldPublish } from './alarms.ts';
import { explainEnding, explainRequeue, FATE_TONES } from './endings.ts';
import type { Explanation, Tone } from './explanation.ts';
import { explainRefusal, explainRoute, explainUnroutable } from './routing.ts';
import { explainWait } from './waiting.ts';
import { clientName, exchangeName, formatDuration, isPersistent, named, queueName } from './words.ts';

export interface Chapter {
  event: BrokerEvent;
  title: string;
  tone: Tone;
  why?: Explanation;
}

export interface LifeStory {
  /** How it ended in each queue that it was published to, then wherever its dead letters finally did. */
  outcomes: Chapter[];
  chapters: Chapter[];
}

/** Shorter waits are the network's and the disk's, and need no explaining. */
const NOTABLE_WAIT_MS = 100;

const CONFIRMS: Record<EventOf<'confirmed'>['outcome'], Omit<Chapter, 'event'>> = {
  ack: { title: 'Confirmed to the publisher', tone: 'plain' },
  nack: {
    title: 'The publisher was told that it was not accepted',
    tone: 'warn',
    why: { text: 'After a negative confirm, the message is still the publisher’s to deal with.', topic: 'confirms' },
  },
  'lost-on-the-way': {
    title: 'Its confirm never reached the publisher',
    tone: 'warn',
    why: { text: 'The publisher cannot tell whether it arrived, so a retry may make a duplicate.', topic: 'confirms' },
  },
};

function publishing(history: History, message: MessageRecord): Chapter {
  const { published: event, info } = message;
  const target = `${exchangeName(info.exchange)} with routing key ${named(info.routingKey)}`;
  if (event.type === 'dead-letter-published') {
    const text = 'The broker recorded the reason in its `x-death` header.';
    return { event, title: `Republished to ${target}`, tone: 'plain', why: { text, topic: 'dead-lettering' } };
  }
  const why = explainHeldPublish(history, event);
  const mode = isPersistent(message) ? 'persistent' : 'transient';
  return {
    event,
    title: `${clientName(history, event.connection)} published it, ${mode}, to ${target}`,
    tone: 'plain',
    ...(why && { why }),
  };
}

function outsideQueues(history: History, message: MessageRecord, event: MessageRecord['events'][number]): Chapter {
  switch (event.type) {
    case 'confirmed':
      return { event, ...CONFIRMS[event.outcome] };
    case 'replied':
      return { event, title: `Handed straight to ${clientName(history, event.connection)} as a reply`, tone: 'good' };
    case 'refused': {
      const title = `Refused by ${queueName(history, event.queue)}`;
      return { event, title, tone: 'bad', why: explainRefusal(history, event) };
    }
    case 'unroutable': {
      const title = `${event.returned ? 'Returned' : 'Discarded'}, having reached no queue`;
      return { event, title, tone: event.returned ? 'warn' : 'bad', why: explainUnroutable(history, message, event) };
    }
  }
}

function delivery(history: History, copy: CopyRecord, event: EventOf<'delivered'>, readySince: BrokerEvent): Chapter {
  const verb = event.redelivered ? 'Redelivered to' : event.consumer === null ? 'Fetched by' : 'Delivered to';
  const title = `${verb} ${clientName(history, event.connection)}`;
  const waitedMs = event.at - readySince.at;
  if (waitedMs < NOTABLE_WAIT_MS) return { event, title, tone: 'plain' };
  // Halfway through the wait is past the bustle of its arrival, and before whatever released it.
  const halfway = history.events.findLastIndex((earlier) => earlier.at <= readySince.at + waitedMs / 2) + 1;
  const why = explainWait(history, copy, halfway);
  return { event, title: `${title}, after waiting ${formatDuration(waitedMs)}`, tone: 'plain', why };
}

function insideQueue(history: History, copy: CopyRecord): Chapter[] {
  const queue = named(copy.queue.info.name);
  const chapters: Chapter[] = [
    { event: copy.began, title: `Arrived in ${queue}`, tone: 'plain', why: explainRoute(history, copy) },
  ];
  let readySince: BrokerEvent = copy.began;
  let safe = copy.began.storage.safe;
  for (const event of copy.events) {
    if (event.type === 'delivered') {
      chapters.push(delivery(history, copy, event, readySince));
    } else if (event.type === 'read') {
      const reader = named(history.consumers.get(event.consumer)?.actor ?? 'a consumer');
      chapters.push({ event, title: `Read by ${reader} at offset ${copy.began.order}`, tone: 'plain' });
    } else if (event.type === 'requeued') {
      readySince = event;
      chapters.push({ event, title: `Put back in ${queue}`, tone: 'warn', why: explainRequeue(copy, event) });
    } else if (event.type === 'delay-ended') {
      readySince = event;
      chapters.push({ event, title: 'Ready again after its retry delay', tone: 'plain' });
    } else if (event.storage.safe && !safe) {
      safe = true;
      chapters.push({ event, title: `Safely written to disk for ${queue}`, tone: 'plain' });
    }
  }
  return chapters;
}

function ending(copy: CopyRecord, event: EventOf<'removed'>): Chapter {
  const verb = event.fate === 'acked' ? 'Acknowledged and removed' : capitalised(event.fate);
  const title = `${verb} ${event.fate === 'expired' ? 'in' : 'from'} ${named(copy.queue.info.name)}`;
  return { event, title, tone: FATE_TONES[event.fate], why: explainEnding(copy, event) };
}

function stillThere(history: History, copy: CopyRecord): Chapter {
  const last = copy.events.findLast((event) => event.type !== 'stored') ?? copy.began;
  if (last.type === 'delivered') {
    const text = 'The queue keeps a delivered message until the consumer acknowledges or rejects it.';
    const title = `Still held by ${clientName(history, last.connection)}, unacknowledged`;
    const why = explainHeldAcks(history, last.connection, history.events.length) ?? { text, topic: 'acks' };
    return { event: last, title, tone: 'warn', why };
  }
  const why = explainWait(history, copy, history.events.length);
  return { event: last, title: `Still in ${named(copy.queue.info.name)}`, tone: 'plain', why };
}

/** The whole life of a message, from its publisher through every queue and dead-lettering. */
export function lifeStory(history: History, message: MessageRecord): LifeStory {
  const story: LifeStory = { outcomes: [], chapters: [] };
  const generations = [originalOf(message)];
  for (const generation of generations) {
    const outside = generation.events.map((event) => outsideQueues(history, generation, event));
    story.chapters.push(publishing(history, generation), ...outside);
    story.outcomes.push(...outside.filter((chapter) => chapter.event.type !== 'confirmed'));
    for (const copy of generation.copies) {
      for (const chapter of insideQueue(history, copy)) story.chapters.push(chapter);
      const last = copy.ended ? ending(copy, copy.ended) : stillThere(history, copy);
      if (copy.ended) story.chapters.push(last);
      if (!copy.deadLetter || !generation.death) story.outcomes.push(last);
    }
    generations.push(...generation.deadLetters);
  }
  story.chapters.sort((a, b) => a.event.id - b.event.id);
  return story;
}
