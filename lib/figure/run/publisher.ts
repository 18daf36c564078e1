import type { Outgoing } from '../../grader/peers/actions.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import type { MessageEntry, PublishesEntry } from '../schema/parts.ts';
import type { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { messageIn } from './read.ts';

const RESEND_AFTER_MS = 2000;
/** Longer than a confirm takes when all is well. */
const OVERDUE_MS = 200;
const FASTEST_MS = 20;
/** A publisher that cannot send keeps this many, and makes no more until it can. */
const MOST_HELD = 200;

interface Letter {
  /** Worked out again for each attempt, which may have an id of its own. */
  compose(attempt: number): Outgoing;
  attempts: number;
  sentAt?: number;
}

/** The sending half of a client. */
export class Publisher {
  readonly counts = { sent: 0, confirmed: 0, nacked: 0, returned: 0, resent: 0 };
  private made = 0;
  private madeAt = Number.NEGATIVE_INFINITY;
  private share = 0.5;
  private outbox: Letter[] = [];
  private readonly inFlight = new Map<number, Letter>();
  private connection: Connection | undefined;
  private cancelNext = () => {};

  constructor(
    private readonly context: Context,
    private readonly settings: () => Fields<PublishesEntry>,
  ) {}

  get waiting(): number {
    return this.outbox.length;
  }

  get unconfirmed(): number {
    return this.inFlight.size;
  }

  get overdue(): number {
    return [...this.inFlight.values()].filter(({ sentAt = 0 }) => this.context.world.now - sentAt > OVERDUE_MS).length;
  }

  get confirms(): boolean {
    return this.settings().holds('confirms') ?? true;
  }

  /** What it would publish next. */
  get next(): Outgoing {
    return this.letter(this.made + 1, 0.5).compose(1);
  }

  /** Plans the next of its steady messages, from the present settings. */
  keepPace(isRunning: boolean): void {
    this.cancelNext();
    const f = this.settings().with({ random: this.share });
    const everyMs = isRunning && (f.holds('while') ?? true) ? f.duration('every') : undefined;
    if (everyMs === undefined) return;
    const { world } = this.context;
    const at = Math.max(
      world.now,
      this.madeAt + Math.max(everyMs, FASTEST_MS * (this.context.fields().entry.speed ?? 1)),
    );
    this.cancelNext = world.agenda.add(at, () => {
      this.madeAt = world.now;
      this.share = this.context.random();
      this.keepPace(true);
      this.publish();
    }).cancel;
  }

  /** `step` comes before the client's own settings. */
  publish(step?: Fields<MessageEntry>, item?: unknown): void {
    if (this.waiting + this.unconfirmed < MOST_HELD)
      this.post(this.letter(++this.made, this.context.random(), step, item));
  }

  forward(message: Outgoing): void {
    this.post({ compose: () => message, attempts: 0 });
  }

  attach(connection: Connection): void {
    this.connection = connection;
    this.hear();
  }

  /** A process that dies forgets what it had still to send. */
  detach({ forgets }: { forgets: boolean }): void {
    const again = this.settings().holds('resends') ? [...this.inFlight.values()] : [];
    this.outbox = forgets ? [] : [...again, ...this.outbox];
    this.inFlight.clear();
    this.connection = undefined;
  }

  hear(): void {
    const { connection, counts } = this;
    if (!connection?.isOpen) return;
    const { client } = connection;
    counts.returned += client.returned;
    client.returned = 0;
    for (const [tag, letter] of this.inFlight) {
      if (client.unconfirmed.has(tag)) continue;
      this.inFlight.delete(tag);
      const isNacked = client.nacked.delete(tag);
      counts[isNacked ? 'nacked' : 'confirmed']++;
      if (isNacked && this.settings().holds('resends')) this.later(() => this.post(letter));
    }
    for (const letter of this.outbox.splice(0)) this.send(connection, letter);
    connection.flush();
  }

  private letter(n: number, random: number, step?: Fields<MessageEntry>, given?: unknown): Letter {
    const settings = this.settings();
    const items = settings.list('items') ?? [];
    const item = given ?? items[(n - 1) % items.length] ?? n;
    const about = (f: Fields<MessageEntry>, attempt: number) => f.with({ n, item, random, attempt }, f.scope.renewed());
    return {
      compose: (attempt) => messageIn(about(step ?? settings, attempt), about(settings, attempt)),
      attempts: 0,
    };
  }

  private post(letter: Letter): void {
    this.outbox.push(letter);
    this.hear();
  }

  private send(connection: Connection, letter: Letter): void {
    const f = this.settings();
    const tag = connection.client.publish(letter.compose(++letter.attempts), f.holds('mandatory'));
    this.counts[letter.attempts === 1 ? 'sent' : 'resent']++;
    if (!this.confirms) return;
    letter.sentAt = this.context.world.now;
    this.inFlight.set(tag, letter);
    if (!f.holds('resends')) return;
    this.later(() => {
      if (this.connection === connection && this.inFlight.delete(tag)) this.post(letter);
    });
  }

  private later(action: () => void): void {
    const { world } = this.context;
    world.agenda.add(world.now + RESEND_AFTER_MS, action);
  }
}
