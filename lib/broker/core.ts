/** The state that all parts of the broker share, and the loop that runs their work in one fixed order. */

import { Alarms } from './alarms/alarms.ts';
import type { ReplyConsumer, Session } from './clients.ts';
import { Cluster } from './cluster.ts';
import { Deque } from './collections/deque.ts';
import { AmqpError, internalError, MustWait } from './errors.ts';
import type { BrokerEvent, Release } from './events.ts';
import { Log } from './log.ts';
import { Policies } from './policies/policies.ts';
import type { Queue } from './queues/queue.ts';
import { createRandom } from './random.ts';
import { DEFAULT_RELEASE } from './release-names.ts';
import { traitsOf, type WatchedTraits } from './releases.ts';
import { Exchanges } from './routing/exchanges.ts';
import type { BrokerSetting } from './setting.ts';
import { Clock } from './timers.ts';
import { VirtualHost } from './virtual-host.ts';

export interface BrokerOptions extends BrokerSetting {
  nodes?: number;
  release?: Release;
  seed: number;
  /** The wall time at which `now` is 0. */
  epochMs: number;
  /** How long a write takes to become safe. */
  writeMs?: number;
  /** Gives each such write a time of its own. */
  varyWrite?: (writeMs: number) => number;
  onEvent?: (event: BrokerEvent) => void;
}

export const DEFAULT_WRITE_MS = 5;
const METADATA_TIMEOUT_MS = 30_000;

export class Core {
  readonly clock = new Clock();
  readonly log: Log;
  readonly random: () => number;
  readonly release: WatchedTraits;
  readonly cluster: Cluster;
  readonly vhost: VirtualHost;
  readonly alarms: Alarms;
  readonly epochMs: number;
  writeMs: number;
  readonly nextWriteMs: () => number;
  readonly lastId = { connection: 0, queue: 0, binding: 0, consumer: 0, message: 0, copy: 0 };

  readonly policies = new Policies(this);
  readonly exchanges = new Exchanges(this);
  readonly queues = new Map<string, Queue>();
  readonly sessions = new Set<Session>();
  readonly replyConsumers = new Map<string, ReplyConsumer>();
  readonly notesGiven = new Set<string>();
  confirmsToLose = 0;

  /** How long the running command has already waited. */
  waitedMs = 0;
  /** Commands that threw MustWait. */
  readonly waiters = new Set<() => void>();
  private readonly timedOutChanges: (() => void)[] = [];

  private busy = false;
  private readonly entries = new Deque<() => void>();
  private readonly followUps = new Deque<() => void>();
  private readonly outlets = new Deque<{ flush(): void }>();

  constructor({
    nodes = 1,
    release = DEFAULT_RELEASE,
    seed,
    epochMs,
    writeMs = DEFAULT_WRITE_MS,
    varyWrite,
    onEvent,
    ...setting
  }: BrokerOptions) {
    this.log = new Log(this.clock, onEvent);
    this.random = createRandom(seed);
    this.release = traitsOf(release);
    this.cluster = new Cluster(nodes);
    this.vhost = new VirtualHost(setting);
    this.alarms = new Alarms(this, setting);
    this.epochMs = epochMs;
    this.writeMs = writeMs;
    this.nextWriteMs = () => varyWrite?.(this.writeMs) ?? this.writeMs;
  }

  get wallMs(): number {
    return this.epochMs + this.clock.now;
  }

  /** The way in from outside. A call made from a listener or from `send` runs after the one in progress. */
  enter(action: () => void): void {
    this.entries.push(action);
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next = this.entries.shift(); next; next = this.entries.shift()) {
        next();
        this.finish();
      }
    } finally {
      this.busy = false;
    }
  }

  /** Runs an action after the current command, as a message from one of RabbitMQ's processes to another would. */
  later(action: () => void): void {
    this.followUps.push(this.log.bind(action));
  }

  runFollowUps(): void {
    for (let next = this.followUps.shift(); next; next = this.followUps.shift()) next();
  }

  /** Lets the other processes catch up in the middle of a command, where RabbitMQ's channel would be waiting. */
  yieldToFollowUps(): void {
    const restoreOrigin = this.log.saveOrigin();
    this.runFollowUps();
    restoreOrigin();
  }

  flushLater(outlet: { flush(): void }): void {
    this.outlets.push(outlet);
  }

  finish(): void {
    this.runFollowUps();
    for (let outlet = this.outlets.shift(); outlet; outlet = this.outlets.shift()) outlet.flush();
  }

  /** Parks the running command. Returns only once the command has waited this long in vain. */
  waitUpTo(limitMs: number): void {
    if (this.waitedMs < limitMs) throw new MustWait(limitMs);
  }

  wakeWaiters(): void {
    for (const retry of this.waiters) this.later(retry);
  }

  get canChangeDefinitions(): boolean {
    return this.release.metadataStore === 'mnesia' || this.cluster.hasMajority;
  }

  /** Makes a change that needs a majority. One that times out on the store's leader still happens afterwards. */
  changeDefinitions<Result>(change: () => Result, timeoutText: () => string, limitMs = METADATA_TIMEOUT_MS): Result {
    if (this.canChangeDefinitions) return change();
    this.waitUpTo(limitMs);
    if (this.cluster.metadataLeader === this.log.node) this.whenMajorityReturns(change);
    throw internalError(timeoutText());
  }

  whenMajorityReturns(change: () => void): void {
    this.timedOutChanges.push(this.log.bind(change));
  }

  applyTimedOutChanges(): void {
    if (!this.canChangeDefinitions) return;
    for (const change of this.timedOutChanges.splice(0)) {
      this.later(() => {
        try {
          change();
        } catch (error) {
          // Nobody is left to be told that it no longer applies.
          if (!(error instanceof AmqpError || error instanceof MustWait)) throw error;
        }
      });
    }
  }
}
