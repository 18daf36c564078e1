import type { Broker } from '../../broker/broker.ts';
import type { CallSite } from '../../broker/events.ts';
import type { Budget, LimitName, Resource } from '../../sandbox/limits.ts';
import type { Program, ProgramError, ProgramHost, Socket, SocketListener, Timer } from '../../sandbox/program.ts';
import type { ProgramRun } from '../report.ts';
import type { Agenda, Tally } from './agenda.ts';
import { Link } from './link.ts';
import { NetworkPath } from './network-path.ts';
import type { Recorder } from './recorder.ts';
import { Timing } from './timing.ts';
import { TrafficMeter } from './traffic-meter.ts';

export interface Surroundings {
  readonly broker: Broker;
  readonly nodes: number;
  readonly agenda: Agenda;
  readonly recorder: Recorder;
  readonly budget: Budget;
  readonly epochMs: number;
  readonly timing: Timing;
  /** Moves the world on by one thing. False when nothing is left. */
  step(): boolean;
  trip(limit: LimitName, program?: string, site?: CallSite): void;
}

/** The world's side of one program: its timers, sockets and output, and its line in the log. */
export class RunningProgram implements ProgramHost {
  readonly run: ProgramRun;
  readonly budget: Budget;
  /** How long its timers of certain lengths really take. */
  waits?: Record<number, number | number[]>;
  private readonly waitTurns = new Map<number, number>();
  private readonly path: NetworkPath;
  private readonly timers = new Set<Timer>();
  private readonly links = new Set<Link>();
  private readonly ownTimers: Tally = { awaited: 0 };
  private readonly outbound: Tally = { awaited: 0 };

  constructor(
    private readonly world: Surroundings,
    private readonly program: Program,
    name: string,
    readonly seed: number,
  ) {
    const { moment, log } = world.recorder;
    this.budget = world.budget;
    // The lab's own peers keep their pace, so that a story means the same in every play.
    this.path = new NetworkPath(program.file === null ? new Timing() : world.timing);
    this.run = { name, file: program.file, started: moment, ended: moment, outcome: 'running', exitCode: null };
    log.programs.push(this.run);
    this.setTimer(0, () => program.start(this));
  }

  get hasEnded(): boolean {
    return this.run.outcome !== 'running';
  }

  /** It has ended, and the broker has heard all that it sent. */
  get isGone(): boolean {
    return this.hasEnded && this.outbound.awaited === 0;
  }

  get isKeptAlive(): boolean {
    return this.ownTimers.awaited > 0 || this.links.size > 0;
  }

  now(): number {
    return this.world.epochMs + this.world.broker.now;
  }

  private lengthened(delayMs: number): number {
    const owned = this.waits?.[delayMs];
    if (owned === undefined) return delayMs;
    const [times, turn] = [[owned].flat(), this.waitTurns.get(delayMs) ?? 0];
    this.waitTurns.set(delayMs, turn + 1);
    return Math.max(delayMs, times[turn % times.length] ?? 0);
  }

  setTimer(delayMs: number, callback: () => void): Timer {
    const fire = () => {
      this.timers.delete(timer);
      callback();
    };
    const takesMs = this.lengthened(delayMs);
    const timer = this.world.agenda.add(this.world.broker.now + takesMs, fire, this.ownTimers);
    if (this.hasEnded) timer.cancel();
    else this.timers.add(timer);
    return {
      keepAlive: timer.keepAlive,
      cancel: () => {
        this.timers.delete(timer);
        timer.cancel();
      },
    };
  }

  connect(port: number, listener: SocketListener): Socket {
    if (!this.afford('connections')) return { send() {}, noteCall() {}, close() {} };
    const { broker, nodes, agenda } = this.world;
    const route = { broker, nodes, agenda, actor: this.run.name, outbound: this.outbound, path: this.path };
    const link = new Link(route, port, {
      connected: () => this.hasEnded || listener.connected(),
      data: (bytes) => this.hasEnded || listener.data(bytes),
      closed: (how) => this.links.delete(link) && listener.closed(how),
    });
    this.links.add(link);
    const meter = new TrafficMeter(broker.core.release.maxMessageBytes);
    return {
      send: (bytes) => {
        const refused = meter.refusedIn(bytes);
        if (this.afford('refusedBytes', refused) && this.afford('bytes', bytes.length - refused)) link.send(bytes);
      },
      noteCall: (channel, site) => this.afford('calls', 1, site) && link.noteCall(channel, site),
      close: () => link.close(),
    };
  }

  block(durationMs: number): void {
    let isAwake = false;
    this.setTimer(durationMs, () => {
      isAwake = true;
    });
    while (!isAwake && !this.hasEnded && this.world.step());
  }

  step(): boolean {
    return this.world.step();
  }

  flushLog(): void {
    this.world.recorder.flush();
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    if (!this.afford('writes') || !this.afford('characters', text.length)) return;
    const { recorder } = this.world;
    recorder.log.output.push({ ...recorder.moment, program: this.run.name, stream, text });
    recorder.flush();
  }

  exit(code: number, error?: ProgramError): void {
    this.end(error ? { outcome: 'threw', exitCode: code, error } : { outcome: 'exited', exitCode: code });
  }

  trip(limit: LimitName, site?: CallSite): void {
    if (this.hasEnded) return;
    this.end({ outcome: 'limit' });
    this.world.trip(limit, this.run.name, site && { file: site.file, line: site.line });
  }

  /** As if its process were killed: what it had not yet written to a socket is lost. */
  stop(): void {
    this.end({ outcome: this.ownTimers.awaited > 0 ? 'stopped' : 'idle' });
  }

  /** The lab's own peers are trusted, and carry its bulk traffic. */
  private afford(resource: Resource, amount = 1, site?: CallSite): boolean {
    const limit = this.hasEnded || this.program.file === null ? null : this.budget.spend(resource, amount);
    if (limit) this.trip(limit, site);
    return !this.hasEnded;
  }

  private end(ending: Pick<ProgramRun, 'outcome'> & Partial<ProgramRun>): void {
    if (this.hasEnded) return;
    Object.assign(this.run, ending, { ended: this.world.recorder.moment });
    for (const timer of this.timers) timer.cancel();
    for (const link of this.links) link.close();
    this.timers.clear();
    this.links.clear();
    this.program.release();
  }
}
