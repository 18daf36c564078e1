import { once } from 'node:events';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { FIRST_PORT, type Launch, type Program, type ProgramHost, type Timer } from '../../sandbox/program.ts';
import { Bridge } from './bridge.ts';
import type { Child } from './child.ts';
import { methodId } from './method-ids.ts';
import { errorIn } from './traceback.ts';

const BASIC = { consume: methodId(60, 20), publish: methodId(60, 40), get: methodId(60, 70) };
const TICK_MS = 5;

export interface Patience {
  /** For the first connection, which may come after a whole build. */
  startMs: number;
  /** The silence after which a program counts as idle. */
  quietMs: number;
}

/** A consumer that has answered every delivery is waiting for more, so this share of the silence is enough. */
const CONSUMER_SHARE = 1 / 6;

export interface Starter {
  patience: Patience;
  spawn(urls: string[], onOutput: ProgramHost['write']): Child;
  /** The program did or heard something. */
  stirred(program: ProcessProgram): void;
  /** How far the story's clock is behind the real one. */
  lagMs(): number;
}

/** A program on the student's own machine. It has ports of its own, by which the broker knows whose connection is whose. */
export class ProcessProgram implements Program {
  readonly file: string;
  /** Until it first publishes, gets or consumes, the story's clock waits for it. */
  isStarting = false;
  hasConnected = false;
  failure: Error | undefined;
  /** Settles once its process is gone. */
  stopped: Promise<void> = Promise.resolve();
  private readonly sockets = new Map<Socket, Bridge>();
  private readonly servers: Server[] = [];
  private readonly early: (() => void)[] = [];
  private host: ProgramHost | undefined;
  private child: Child | undefined;
  private exitCode: number | undefined;
  private tick: Timer | undefined;
  private idleAt = 0;
  private consumes = false;

  private constructor(
    launch: Launch,
    private readonly starter: Starter,
  ) {
    this.file = launch.entry;
  }

  static async listening(launch: Launch, nodes: number, starter: Starter): Promise<ProcessProgram> {
    const program = new ProcessProgram(launch, starter);
    for (let node = 0; node < nodes; node++) {
      const server = createServer((socket) => program.accept(socket, FIRST_PORT + node)).listen(0, '127.0.0.1');
      program.servers.push(server.unref());
      await once(server, 'listening');
    }
    return program;
  }

  /** While it is, the story keeps real time. */
  get isBusy(): boolean {
    return this.host?.hasEnded === false && performance.now() < this.idleAt;
  }

  start(host: ProgramHost): void {
    this.host = host;
    this.isStarting = true;
    const urls = this.servers.map((server) => `amqp://guest:guest@127.0.0.1:${(server.address() as AddressInfo).port}`);
    this.child = this.starter.spawn(urls, (stream, text) => host.write(stream, text));
    void this.child.ended.then((ending) => {
      if (ending instanceof Error) this.failure = ending;
      this.exitCode = ending instanceof Error ? 1 : ending;
      this.exitIfDone();
    });
    this.stir(this.starter.patience.startMs);
  }

  release(): void {
    this.stopped = this.child?.stop() ?? this.stopped;
    for (const server of this.servers) server.close();
    for (const socket of this.sockets.keys()) socket.destroy();
  }

  private accept(socket: Socket, port: number): void {
    const { host } = this;
    const { quietMs } = this.starter.patience;
    if (!host || host.hasEnded) return void socket.destroy();
    this.hasConnected = true;
    const bridge = new Bridge(socket, host, port, {
      inTime: (action) => this.inTime(host, action),
      sent: (method) => {
        if (Object.values(BASIC).some((one) => one === method)) this.isStarting = false;
        this.consumes ||= method === BASIC.consume;
        const hasAnswered = [...this.sockets.values()].every(({ unanswered }) => unanswered.isEmpty);
        this.stir(this.consumes && hasAnswered && method !== BASIC.publish ? quietMs * CONSUMER_SHARE : quietMs);
      },
      received: () => this.stir(quietMs),
      closed: () => {
        this.sockets.delete(socket);
        this.consumes &&= this.sockets.size > 0;
        this.stir(quietMs);
        this.exitIfDone();
      },
    });
    this.sockets.set(socket, bridge);
    this.stir(quietMs);
  }

  /** Holds what it did until the story's clock gets there. Otherwise 400 ms of real work could count as 396. */
  private inTime(host: ProgramHost, action: () => void): void {
    const lagMs = this.starter.lagMs();
    if (host.hasEnded || (lagMs === 0 && this.early.length === 0)) {
      action();
    } else {
      this.early.push(action);
      host.setTimer(lagMs, () => this.early.shift()?.());
    }
  }

  /** Its last bytes can arrive after the news that it has gone. */
  private exitIfDone(): void {
    if (this.exitCode === undefined || this.sockets.size > 0) return;
    this.host?.exit(this.exitCode, this.exitCode === 0 ? undefined : errorIn(this.child?.lastErrors ?? ''));
  }

  /** A timer is what tells the story that it is not idle. */
  private stir(busyForMs: number): void {
    this.idleAt = performance.now() + busyForMs;
    const keepTicking = () => {
      this.isStarting &&= this.isBusy;
      this.tick = this.isBusy ? this.host?.setTimer(TICK_MS, keepTicking) : undefined;
    };
    if (!this.tick) keepTicking();
    this.starter.stirred(this);
  }
}
