import type { Publisher } from '../../clients.ts';
import { Deque } from '../../collections/deque.ts';
import { publishedPropertyBytes, routeDeadLetter } from '../../dead-letter.ts';
import type { Message } from '../../message.ts';
import type { Timer } from '../../timers.ts';
import type { Queue } from '../queue.ts';

const IN_FLIGHT = 32;
const RETRY_MS = 180_000;

interface Letter {
  message: Message;
  readonly originalKeys: readonly string[];
  readonly confirmedBy: Set<Queue>;
  readonly awaiting: Set<Queue>;
}

/** At-least-once dead-lettering: the source keeps each letter, and counts it as its own, until every target confirms. */
export class HeldLetters implements Publisher {
  readonly queues = new Set<Queue>();
  private readonly waiting = new Deque<Letter>();
  private readonly inFlight = new Set<Letter>();
  private readonly retry: Timer;
  bytes = 0;
  propertyBytes = 0;

  constructor(
    private readonly source: Queue,
    private readonly onRoom: () => void,
  ) {
    this.retry = source.core.clock.timer('all', () => this.sendAgain());
  }

  get node(): number {
    return this.source.node;
  }

  get length(): number {
    return this.waiting.length + this.inFlight.size;
  }

  add(message: Message, originalKeys: readonly string[]): void {
    this.waiting.push({ message, originalKeys, confirmedBy: new Set(), awaiting: new Set() });
    this.bytes += message.body.length;
    this.propertyBytes += publishedPropertyBytes(message);
    this.sendMore();
  }

  sendAgain(): void {
    for (const letter of this.inFlight) this.source.core.later(() => this.send(letter));
  }

  /** Gives up on all of them. */
  clear(): void {
    const { core } = this.source;
    for (const { message, confirmedBy, awaiting } of [...this.inFlight, ...this.waiting.extract(() => true)]) {
      if (confirmedBy.size + awaiting.size > 0) continue;
      const reason = routeDeadLetter(core, message).problem === 'no-exchange' ? 'no-exchange' : 'no-binding';
      core.log.emit?.({ type: 'unroutable', message: message.id, reason, returned: false }, this.node);
    }
    this.inFlight.clear();
    this.retry.clear();
    this.bytes = 0;
    this.propertyBytes = 0;
    for (const queue of this.queues) core.later(() => queue.release(this, 'channel-closed'));
    this.queues.clear();
  }

  private sendMore(): void {
    while (this.inFlight.size < IN_FLIGHT && this.waiting.length > 0) {
      const letter = this.waiting.shift() as Letter;
      this.inFlight.add(letter);
      this.source.core.later(() => this.send(letter, true));
    }
  }

  private send(letter: Letter, isFirstTry = false): void {
    const { core, settings } = this.source;
    if (!this.inFlight.has(letter) || !this.source.placement().available) return;
    const { deadLetterExchange: exchange = '', deadLetterRoutingKey: key } = settings;
    const message = { ...letter.message, exchange, routingKeys: key === undefined ? letter.originalKeys : [key] };
    letter.message = message;
    this.retry.ringWithin(RETRY_MS);
    const { targets } = routeDeadLetter(core, message);
    const owed = targets.filter(({ queue }) => !letter.confirmedBy.has(queue));
    core.log.follow(message.event);
    if (owed.length === 0 && letter.confirmedBy.size > 0) this.finish(letter);
    else if (owed.length === 0 && isFirstTry) this.noteHeld();
    const unsent = owed.filter(({ queue }) => !letter.awaiting.has(queue));
    for (const { queue } of unsent) letter.awaiting.add(queue);
    for (const { queue, bindings } of unsent) {
      const answer = (accepted: boolean) => {
        letter.awaiting.delete(queue);
        if (accepted) letter.confirmedBy.add(queue);
        if (owed.every((target) => letter.confirmedBy.has(target.queue))) core.later(() => this.finish(letter));
      };
      core.log.follow(message.event);
      queue.publish({ message, bindings, publisher: this, receipt: { answer } });
    }
  }

  private noteHeld(): void {
    const text = `A dead letter has nowhere to go, so '${this.source.name}' keeps it and tries again every 3 minutes.`;
    this.source.core.log.emit?.({ type: 'note', topic: 'dead-letter-held', text }, this.node);
  }

  private finish(letter: Letter): void {
    if (!this.inFlight.delete(letter)) return;
    this.bytes -= letter.message.body.length;
    this.propertyBytes -= publishedPropertyBytes(letter.message);
    this.sendMore();
    if (this.inFlight.size === 0) this.retry.clear();
    this.onRoom();
  }
}
