import type { TrippedLimit } from '../../sandbox/limits.ts';
import type { Launch, Program } from '../../sandbox/program.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { OnCall } from '../lab.ts';
import { Random } from '../random-data.ts';
import type { LogUpdate } from '../run-log.ts';
import { castPrograms, type Runtime } from '../story/cast.ts';
import { Scheduler } from '../story/scheduler.ts';
import type { Step } from '../story/steps.ts';
import { World } from '../world/world.ts';
import { stepOf } from './action-steps.ts';
import { isPythonFile, type LiveAction } from './actions.ts';
import { type LiveCommand, type Progress, REAL_TIME } from './commands.ts';
import { type LiveSetting, MOST_RUNNING } from './experiment.ts';
import { LiveHost } from './live-host.ts';

const MOST_LOGGED_BYTES = 100_000_000;

export interface SessionOptions extends LiveSetting {
  javascript: Runtime;
  onCall?: OnCall;
  /** Returns a function that says whether so much real time has been used since. */
  startStopwatch(): (limitMs: number) => boolean;
  onUpdate?: (update: LogUpdate) => void;
}

function oneTooMany(file: string): Program {
  const message = `At most ${MOST_RUNNING} programs can run at once. Stop one first.`;
  return { file, start: (host) => host.exit(1, { name: 'Error', message, frames: [] }), release() {} };
}

/** A world that stays open, and is told its story one action at a time. */
export class LiveSession {
  private readonly world: World;
  private readonly folder = new Map<string, string>();
  /** Does the next thing of the present command. False once it is done. */
  private next = () => false;
  /** The last that a program tripped, since one was last started. */
  private limit: TrippedLimit | null = null;
  private loggedBytes = 0;

  constructor(
    private readonly options: SessionOptions,
    private readonly python: Runtime,
  ) {
    this.world = new World(options);
  }

  /** Goes on until the command is done, or `mustPause` says so after that many steps. */
  async perform(command: LiveCommand, mustPause: (steps: number) => boolean): Promise<Progress> {
    const { world } = this;
    const { log } = world.recorder;
    if (command.kind === 'tick') this.next = this.ticking(Math.max(command.untilMs, world.now));
    if (command.kind === 'act') this.next = await this.acting(command.action);
    if (command.kind === 'incident' || command.kind === 'deploy')
      this.next = await this.telling(this.drillSteps(command.kind), command.files);

    const progress = { steps: 0, isDone: false };
    // A Python program that waits calls this too, from inside a step.
    world.step = () => {
      this.setLimitAside();
      if (this.isFull) progress.isDone = true;
      if (progress.isDone || mustPause(progress.steps)) return false;
      progress.steps++;
      if (!this.next()) progress.isDone = true;
      return !progress.isDone;
    };
    while (world.step());

    this.setLimitAside();
    log.limit ??= this.limit;
    world.recorder.publish();
    if (this.isFull) throw new Error(this.whyFull);
    log.limit = null;
    return progress;
  }

  private get isFull(): boolean {
    return this.world.recorder.log.limit?.name === 'events' || this.loggedBytes > MOST_LOGGED_BYTES;
  }

  private get whyFull(): string {
    const { limit } = this.world.recorder.log;
    return limit?.name === 'events' ? limit.message : 'Its programs have sent and printed more than its log can hold.';
  }

  /** The program that tripped it has been stopped, and everything else goes on. */
  private setLimitAside(): void {
    const { recorder, budget } = this.world;
    if (!recorder.log.limit || recorder.log.limit.name === 'events') return;
    this.limit = recorder.log.limit;
    recorder.log.limit = null;
    budget.refill();
  }

  private ticking(untilMs: number): () => boolean {
    return () => {
      if (this.world.runNext(untilMs)) return true;
      this.world.broker.advanceTo(untilMs);
      return false;
    };
  }

  private drillSteps(part: 'incident' | 'deploy'): Step[] {
    const { onCall, seed } = this.options;
    if (!onCall) throw new Error('This broker does not belong to a drill.');
    this.limit = null;
    return part === 'deploy' ? onCall.deploy : onCall.incident(new Random(seed));
  }

  private acting(action: LiveAction): Promise<() => boolean> {
    const { folder } = this;
    if (action.kind === 'start') this.limit = null;
    if (action.kind === 'rabbitmqctl') for (const [name, text] of Object.entries(action.files)) folder.set(name, text);
    return this.telling([stepOf(action)], action.kind === 'start' ? action.files : {});
  }

  private async telling(steps: Step[], answer: SourceFiles): Promise<() => boolean> {
    const { world, folder } = this;
    const runtime = { createProgram: (launch: Launch) => this.createProgram(launch) };
    const scheduler = new Scheduler(world, steps, await castPrograms(steps, world, { runtime, answer, folder }));
    return () => scheduler.step();
  }

  private async createProgram(launch: Launch): Promise<Program> {
    const { javascript, startStopwatch } = this.options;
    const running = this.world.programs.filter(({ run, hasEnded }) => run.file !== null && !hasEnded);
    if (running.length >= MOST_RUNNING) return oneTooMany(launch.entry);
    const isPython = isPythonFile(launch.entry);
    const { turnMs } = REAL_TIME[isPython ? 'python' : 'javascript'];
    const meters = {
      timeTurn() {
        const hasUsed = startStopwatch();
        return () => hasUsed(turnMs);
      },
      onBytes: (count: number) => {
        this.loggedBytes += count;
      },
    };
    // The world keeps every program that it ever ran, so an ended one must let go of its sandbox.
    let program: Program | undefined = await (isPython ? this.python : javascript).createProgram(launch);
    return {
      file: launch.entry,
      start(worldHost) {
        const host = new LiveHost(worldHost, meters);
        host.tell(() => program?.start(host));
      },
      release() {
        program?.release();
        program = undefined;
      },
    };
  }
}
