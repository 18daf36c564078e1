import type { CopyRecord, MessageRecord, QueueRecord } from '../history/records.ts';
import { isRunOf } from '../history/records.ts';
import type { ProgramRun } from '../report.ts';
import type { Inquiry } from './inquiry.ts';
import type { Sighting } from './question.ts';

type CopyEvent = CopyRecord['events'][number];

/** What one program, in all of its starts, had sent and been given by the moment of an inquiry. */
export class Conduct {
  /** Its name, for a sentence. */
  readonly shown: string;
  private sources?: Set<QueueRecord>;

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

  get runs(): ProgramRun[] {
    return this.inquiry.programs.filter(({ name }) => this.is(name));
  }

  get isPeer(): boolean {
    return this.runs.some(({ file }) => file === null);
  }

  /** Those that it subscribed to, or fetched from. */
  get queues(): Set<QueueRecord> {
    this.sources ??= new Set(
      [...this.inquiry.history.queues.values()].filter(
        ({ consumers, copies }) =>
          consumers.some(({ actor, began }) => this.is(actor) && this.inquiry.hasHappened(began)) ||
          copies.some(({ events }) => events.some((event) => this.isOwnDelivery(event))),
      ),
    );
    return this.sources;
  }

  /** What kept it from hearing the answer to a publish. It completes "… when `shop`". */
  partingFrom({ published }: MessageRecord): string {
    const { history, programs } = this.inquiry;
    const run = programs.find(({ name }) => name === published.actor);
    const closed = published.type === 'published' ? history.connections.get(published.connection)?.ended : undefined;
    if (run && closed && closed.by !== 'client' && closed.id < run.ended.eventCount) return 'lost its connection';
    if (run?.outcome === 'running') return 'was last looked at';
    if (run?.outcome === 'threw') return 'failed';
    return run?.outcome === 'exited' || closed?.by === 'client' ? 'closed its channel' : 'was stopped';
  }

  recipientOf(event: CopyEvent): string | undefined {
    if (event.type === 'delivered') return this.ownerOf(event.connection);
    return event.type === 'read' ? this.inquiry.history.consumers.get(event.consumer)?.actor : undefined;
  }

  isOwnDelivery(event: CopyEvent): boolean {
    return this.inquiry.hasHappened(event) && this.is(this.recipientOf(event));
  }
}
