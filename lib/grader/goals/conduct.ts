import type { CopyRecord, MessageRecord } from '../history/records.ts';
import { isRunOf } from '../world/world.ts';
import type { Inquiry } from './inquiry.ts';
import type { Sighting } from './question.ts';

type CopyEvent = CopyRecord['events'][number];

/** What one program, in all of its starts, had sent and been given by the moment of an inquiry. */
export class Conduct {
  /** Its name, for a sentence. */
  readonly shown: string;

  constructor(
    readonly inquiry: Inquiry,
    readonly name: string,
  ) {
    this.shown = `\`${name}\``;
  }

  is(actor: string | undefined): boolean {
    return actor !== undefined && isRunOf(this.name, actor);
  }

  private ownerOf(connection: number): string | undefined {
    return this.inquiry.history.connections.get(connection)?.actor;
  }

  /** What it published. */
  get messages(): MessageRecord[] {
    return [...this.inquiry.history.messages.values()].filter(
      ({ published }) =>
        published.type === 'published' && this.is(published.actor) && this.inquiry.hasHappened(published),
    );
  }

  /** What it was given, in order. */
  get deliveries(): Sighting[] {
    const found: Sighting[] = [];
    for (const copy of this.inquiry.history.copies.values()) {
      for (const event of copy.events)
        if (this.isOwnDelivery(event)) found.push({ message: copy.message, event: event.id });
    }
    for (const message of this.inquiry.history.messages.values()) {
      const reply = message.events.find((event) => event.type === 'replied' && this.is(this.ownerOf(event.connection)));
      if (reply && this.inquiry.hasHappened(reply)) found.push({ message, event: reply.id });
    }
    return found.sort((a, b) => a.event - b.event);
  }

  /** What it acknowledged itself, in order. */
  get acks(): Sighting[] {
    const found = [...this.inquiry.history.copies.values()].flatMap(({ message, ended }) =>
      ended?.reason === 'ack' && this.is(ended.actor) && this.inquiry.hasHappened(ended)
        ? [{ message, event: ended.id }]
        : [],
    );
    return found.sort((a, b) => a.event - b.event);
  }

  get hasConsumed(): boolean {
    return this.inquiry.history.events.some(
      (event) =>
        this.inquiry.hasHappened(event) &&
        ((event.type === 'consumer-started' && this.is(event.actor)) ||
          (event.type === 'delivered' && this.isOwnDelivery(event))),
    );
  }

  recipientOf(event: CopyEvent): string | undefined {
    if (event.type === 'delivered') return this.ownerOf(event.connection);
    return event.type === 'read' ? this.inquiry.history.consumers.get(event.consumer)?.actor : undefined;
  }

  isOwnDelivery(event: CopyEvent): boolean {
    return this.inquiry.hasHappened(event) && this.is(this.recipientOf(event));
  }
}
