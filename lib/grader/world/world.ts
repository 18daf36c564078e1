import { Broker } from '../../broker/broker.ts';
import type { CallSite, Release } from '../../broker/events.ts';
import { createRandom } from '../../broker/random.ts';
import { DEFAULT_RELEASE } from '../../broker/release-names.ts';
import { type BrokerSetting, brokerSettingIn } from '../../broker/setting.ts';
import { Budget, type LimitName, limitNamed } from '../../sandbox/limits.ts';
import type { Program } from '../../sandbox/program.ts';
import type { Variation } from '../explore/variation.ts';
import { isRunOf } from '../history/records.ts';
import type { LogUpdate } from '../run-log.ts';
import { Agenda } from './agenda.ts';
import { Recorder } from './recorder.ts';
import { RunningProgram, type Surroundings } from './running-program.ts';
import { Timing } from './timing.ts';

/** Every run starts at the same instant, so that it can be repeated exactly. */
export const EPOCH_MS = Date.UTC(2026, 0, 5, 9);

const LOG_IS_FULL = new Error('The log is full');

export interface WorldOptions extends BrokerSetting {
  seed: number;
  nodes?: number;
  release?: Release;
  variation?: Variation;
  /** Whether calls made at one instant on different channels may be handled in either order. */
  mixesChannels?: boolean;
  /** For programs that read a real clock. */
  epochMs?: number;
  /** The host's watchdog: the only thing in a run that depends on real time. */
  isOverdue?: () => boolean;
  onUpdate?: (update: LogUpdate) => void;
}

/** A broker, the programs around it and the network between them, on one virtual clock. */
export class World implements Surroundings {
  readonly broker: Broker;
  readonly nodes: number;
  readonly agenda = new Agenda();
  readonly recorder: Recorder;
  readonly budget: Budget;
  readonly epochMs: number;
  readonly variation: Variation;
  readonly timing: Timing;
  readonly programs: RunningProgram[] = [];
  /** What a blocked program calls. A story's scheduler puts its own step here. */
  step = () => this.runNext(Number.POSITIVE_INFINITY);
  private isStepping = false;
  private readonly seeds: () => number;

  constructor(options: WorldOptions) {
    const {
      seed,
      nodes = 1,
      release = DEFAULT_RELEASE,
      epochMs = EPOCH_MS,
      variation = [],
      isOverdue,
      onUpdate,
    } = options;
    this.variation = variation;
    this.timing = new Timing(variation, options.mixesChannels);
    this.nodes = nodes;
    this.epochMs = epochMs;
    this.seeds = createRandom(~seed >>> 0);
    this.budget = new Budget(isOverdue);
    this.recorder = new Recorder(() => this.broker.now, onUpdate);
    this.broker = new Broker({
      nodes,
      release,
      ...brokerSettingIn(options),
      seed,
      epochMs,
      varyWrite: (usualMs) => this.timing.writeMs(usualMs, this.now),
      onEvent: (event) => {
        if (!this.budget.spend('events')) return this.recorder.history.add(event);
        this.trip('events');
        // One packet can make millions of events, so the broker is not left to finish it.
        if (this.isStepping) throw LOG_IS_FULL;
      },
    });
  }

  get now(): number {
    return this.broker.now;
  }

  /** Nothing will happen that anyone is waiting for. Messages may still expire. */
  get isIdle(): boolean {
    return this.agenda.awaited === 0 && this.broker.nextTimerAt('work') === null;
  }

  start(program: Program, name: string): RunningProgram {
    const earlier = this.programsNamed(name).length;
    const unique = earlier === 0 ? name : `${name}#${earlier + 1}`;
    const running = new RunningProgram(this, program, unique, Math.floor(this.seeds() * 2 ** 32));
    this.programs.push(running);
    return running;
  }

  programsNamed(name: string): RunningProgram[] {
    return this.programs.filter(({ run }) => isRunOf(name, run.name));
  }

  /** Does the next thing that is due by `deadline`. On a tie the broker goes first. False if there is none. */
  runNext(deadline: number): boolean {
    const brokerAt = this.broker.nextTimerAt('all') ?? Number.POSITIVE_INFINITY;
    const agendaAt = this.agenda.nextAt ?? Number.POSITIVE_INFINITY;
    const at = Math.min(brokerAt, agendaAt);
    if (at > deadline || at === Number.POSITIVE_INFINITY) return false;
    try {
      this.isStepping = true;
      this.broker.advanceTo(Math.max(at, this.now));
      if (agendaAt < brokerAt) this.agenda.runNext();
    } catch (error) {
      if (error !== LOG_IS_FULL) throw error;
    } finally {
      this.isStepping = false;
    }
    if (this.budget.isOverdue()) this.trip('wall-clock');
    return true;
  }

  trip(limit: LimitName, program?: string, site?: CallSite): void {
    const likeliest = this.budget.suspectFor(limit);
    this.recorder.log.limit ??= { ...limitNamed(limit, likeliest), ...(program && { program }), ...(site && { site }) };
  }
}
