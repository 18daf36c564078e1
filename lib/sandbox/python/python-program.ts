import { createRandom } from '../../broker/random.ts';
import { FUEL_PER_TURN, isStackOverflow } from '../limits.ts';
import type { Launch, Program, ProgramHost } from '../program.ts';
import { MovePlayer } from '../traffic/move-player.ts';
import type { Cue, Move } from '../traffic/moves.ts';
import { moveSchema, type Part } from '../traffic/transcript.ts';
import { Forbidden } from './imports.ts';
import type { Interpreter, System } from './interpreter.ts';

/** So that an endless loop uses a turn's fuel in about as long as it does in JavaScript. */
const TICKS_PER_FUEL = 150;
/** A program that reads the clock this often without waiting is waiting for it, so time has to pass. */
const CLOCK_READS_BEFORE_WAITING = 2_000;

/** Thrown through Python's whole stack. */
const LEAVE = Symbol('leave');

const sandboxError = (message: string): Move => ['exit', 1, { name: 'SandboxError', message, frames: [] }];

export interface Turns {
  /** Runs the program as soon as the interpreter is free. */
  ask(program: PythonProgram): void;
  readonly isAnyoneWaiting: boolean;
}

/**
 * Python blocks, so while it waits it plays the rest of the world from inside the wait. When another Python program
 * needs the interpreter, this one leaves. It comes back by running again from its start, hearing what it heard before
 * and doing nothing, until it has caught up.
 */
export class PythonProgram implements Program {
  readonly file: string;
  private readonly turns: Move[][] = [];
  private readonly heard: { cue: Cue; at: number }[] = [];
  private host!: ProgramHost;
  private player: MovePlayer | undefined;
  private startedAt = 0;
  /** Of the present pass through the program. */
  private pass = { waits: 0, ticks: 0, clockReads: 0, untold: [] as Cue[] };

  constructor(
    private readonly launch: Launch,
    private readonly interpreter: Interpreter,
    private readonly queue: Turns,
  ) {
    this.file = launch.entry;
  }

  get part(): Part {
    return { file: this.file, turns: this.turns, digest: this.player?.digest ?? 0 };
  }

  start(host: ProgramHost): void {
    this.host = host;
    this.startedAt = host.now();
    this.player = new MovePlayer(host, (cue) => {
      this.heard.push({ cue, at: host.now() });
      this.turns.push([]);
      this.queue.ask(this);
    });
    this.turns.push([]);
    this.queue.ask(this);
  }

  release(): void {}

  /** Returns when the program has ended, or has to give the interpreter up. */
  execute(): void {
    if (this.host.hasEnded) return;
    this.pass = { waits: 0, ticks: 0, clockReads: 0, untold: [] };
    try {
      this.interpreter.run(this.launch.files, this.system());
      this.make(['exit', 1]);
    } catch (error) {
      if (error === LEAVE) return;
      if (isStackOverflow(error)) this.make(['trip', 'stack']);
      else if (error instanceof Forbidden || error instanceof WebAssembly.RuntimeError) {
        const message = 'The program used something that the sandbox lacks, such as a process, a signal or JavaScript.';
        this.make(sandboxError(`${message} (${error.message})`));
      } else throw error;
    }
  }

  private get isCatchingUp(): boolean {
    return this.pass.waits < this.heard.length;
  }

  private get now(): number {
    return this.heard[this.pass.waits - 1]?.at ?? this.startedAt;
  }

  private system(): System {
    const random = createRandom(this.host.seed);
    return {
      call: (line) => this.answer(line),
      randomByte: () => Math.floor(random() * 256),
      tick: () => this.burnFuel(),
      outOfMemory: () => this.end(['trip', 'memory']),
      nowMs: () => {
        if (++this.pass.clockReads > CLOCK_READS_BEFORE_WAITING) this.wait(['wait', 1, true]);
        return this.now;
      },
    };
  }

  private answer(line: string): string | undefined {
    if (line === 'launch') return JSON.stringify({ ...this.launch, files: Object.keys(this.launch.files) });
    const move =
      readMove(line) ?? this.end(sandboxError('The program asked the sandbox for something that it cannot do.'));
    if (move[0] === 'wait') {
      if (this.pass.untold.length === 0) this.wait(move);
      return JSON.stringify(this.pass.untold.splice(0));
    }
    if (!this.isCatchingUp) this.make(move);
    if (this.host.hasEnded) throw LEAVE;
    return undefined;
  }

  private wait(move: Move): void {
    const { host, pass, heard } = this;
    if (!this.isCatchingUp) this.make(move);
    while (!this.isCatchingUp) if (host.hasEnded || this.queue.isAnyoneWaiting || !host.step()) throw LEAVE;
    const cue = heard[pass.waits++]?.cue;
    if (cue && cue[0] !== 'time') pass.untold.push(cue);
    pass.ticks = 0;
    pass.clockReads = 0;
  }

  private burnFuel(): void {
    if (++this.pass.ticks % TICKS_PER_FUEL !== 0 || this.isCatchingUp) return;
    const { budget } = this.host;
    if (this.pass.ticks > FUEL_PER_TURN * TICKS_PER_FUEL || budget.spend('fuel')) this.end(['trip', 'fuel']);
    if (budget.isOverdue()) this.end(['trip', 'wall-clock']);
  }

  private make(move: Move): void {
    this.turns.at(-1)?.push(move);
    this.player?.perform(move);
  }

  private end(move: Move): never {
    this.make(move);
    throw LEAVE;
  }
}

/** The student can write anything to the device. */
function readMove(line: string): Move | undefined {
  try {
    return moveSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
