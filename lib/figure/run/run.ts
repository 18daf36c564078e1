import type { BrokerEvent } from '../../broker/events.ts';
import { createRandom } from '../../broker/random.ts';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import { brokerSettingIn } from '../../broker/setting.ts';
import type { History } from '../../grader/history/history.ts';
import { type CopyRecord, type MessageRecord, originalOf } from '../../grader/history/records.ts';
import { World } from '../../grader/world/world.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import type { Figure } from '../schema/figure.ts';
import { FigureClient } from './client.ts';
import type { Context } from './context.ts';
import { wordIn } from './read.ts';
import { perform } from './steps.ts';
import { Topology } from './topology.ts';

const SEED = 1;
/** Long enough to connect and to make a few calls. */
export const SETTLE_MS = 40;
/** A run keeps its whole log, and is read ten times a second. */
const MOST_EVENTS = 30_000;

/** One broker with the figure's clients around it, from its start until it is replaced. */
export class Run implements Context {
  readonly world: World;
  readonly history: History;
  readonly topology: Topology;
  readonly clients: FigureClient[];
  readonly speed: number;
  readonly random = createRandom(SEED);
  readonly latestDone = new Map<string, number>();
  /** For `export_definitions` and `import_definitions`. */
  readonly files = new Map<string, string>();
  /** How many events of each kind there have been, in all and for each queue. */
  private readonly tallies = new Map<string, number>();
  private readonly sent = new Map<string, CopyRecord[]>();
  private readonly numbers = new Map<number, number>();
  private indexed = 0;
  printed: { command: string; output: string }[] = [];

  constructor(readonly fields: () => Fields<Figure>) {
    const { entry } = fields();
    const release = wordIn(fields(), 'release', RELEASE_NAMES);
    this.speed = entry.speed ?? 1;
    this.world = new World({ seed: SEED, nodes: entry.nodes, release, ...brokerSettingIn(entry) });
    this.history = this.world.recorder.history;
    this.topology = new Topology(this);
    this.clients = entry.clients.map((_, index) => new FigureClient(this, index));
  }

  get isFull(): boolean {
    return this.history.events.length > MOST_EVENTS;
  }

  begin(): void {
    this.topology.declare();
    this.runTo(SETTLE_MS);
    this.topology.adjust();
    this.runTo(2 * SETTLE_MS);
    // Consumers go first, since they may declare the queues that the first message needs.
    for (const client of this.clients) if (client.consumer) client.adjust();
    this.runTo(3 * SETTLE_MS);
    for (const client of this.clients) if (!client.consumer) client.adjust();
    this.runTo(4 * SETTLE_MS);
    perform(this, this.fields().repeated('start'));
  }

  adjust(): void {
    this.topology.adjust();
    for (const client of this.clients) client.adjust();
  }

  runTo(atMs: number): void {
    while (!this.isFull && this.world.runNext(atMs));
    if (!this.isFull) this.world.broker.advanceTo(Math.max(atMs, this.world.now));
  }

  client(name: string): FigureClient {
    const client = this.clients.find((one) => one.name === name);
    if (!client) throw new Error(`The figure has no client called ${name}.`);
    return client;
  }

  sentTo(consumerTag: string): CopyRecord[] {
    this.index();
    return this.sent.get(consumerTag) ?? [];
  }

  numberOf(message: MessageRecord): number {
    this.index();
    return this.numbers.get(originalOf(message).info.id) ?? 0;
  }

  /** How many events of this type, or copies with this fate, there have been in all or in the queues of one name. */
  count(kind: string, queue = ''): number {
    this.index();
    return this.tallies.get(`${kind} ${queue}`) ?? 0;
  }

  private index(): void {
    const { events, copies, queues, consumers } = this.history;
    for (; this.indexed < events.length; this.indexed++) {
      const event = events[this.indexed] as BrokerEvent;
      if (event.type === 'published') this.numbers.set(event.message.id, this.numbers.size + 1);
      const copy = 'copy' in event ? copies.get(event.copy) : undefined;
      const queue =
        copy?.queue ?? ('queue' in event && typeof event.queue === 'number' ? queues.get(event.queue) : undefined);
      const kind = event.type === 'removed' ? event.fate : event.type;
      for (const key of [`${kind} `, ...(queue ? [`${kind} ${queue.info.name}`] : [])]) {
        this.tallies.set(key, (this.tallies.get(key) ?? 0) + 1);
      }
      const tag = (event.type === 'delivered' || event.type === 'read') && consumers.get(event.consumer ?? 0)?.info.tag;
      if (!tag || !copy) continue;
      if (!this.sent.has(tag)) this.sent.set(tag, []);
      this.sent.get(tag)?.push(copy);
    }
  }
}
