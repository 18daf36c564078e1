import { createRandom } from '../../broker/random.ts';
import { FUEL_PER_TURN, isStackOverflow } from '../limits.ts';
import type { Launch } from '../program.ts';
import type { Cue, Move } from '../traffic/moves.ts';
import { moveSchema } from '../traffic/transcript.ts';
import { Forbidden } from './imports.ts';
import type { Interpreter, System } from './interpreter.ts';

/** So that an endless loop uses a turn's fuel in about as long as it does in JavaScript. */
const TICKS_PER_FUEL = 150;
/** A program that reads the clock this often without waiting is waiting for it, so time has to pass. */
const CLOCK_READS_BEFORE_WAITING = 2_000;

/** Thrown through Python's whole stack. */
const LEAVE = Symbol('leave');

const sandboxError = (message: string): Move => ['exit', 1, { name: 'SandboxError', message, frames: [] }];

export interface Heard {
  cue: Cue;
  at: number;
}

/** All that a program knows, and so all that its interpreter is told. Plain data. */
export interface Past {
  launch: Launch;
  seed: number;
  startedAt: number;
  heard: Heard[];
}

/** A move, or the use of one unit of fuel. */
export type Deed = Move | [kind: 'fuel'];

/** The story, as a running program meets it. On false, the program gives the interpreter up. */
export interface Outside {
  act(deed: Deed): boolean;
  /** Blocks until the program's past has another cue. */
  listen(): boolean;
}

/** One pass through a program from its start. It hears what it heard before and does nothing, until it has caught up. */
export class Pass {
  private waits = 0;
  private ticks = 0;
  private clockReads = 0;
  private readonly untold: Cue[] = [];

  constructor(
    private readonly past: Past,
    private readonly outside: Outside,
  ) {}

  /** Returns when the program has ended, or has to give the interpreter up. */
  runOn(interpreter: Interpreter): void {
    const { act } = this.outside;
    try {
      interpreter.run(this.past.launch.files, this.system());
      act(['exit', 1]);
    } catch (error) {
      if (error === LEAVE) return;
      if (isStackOverflow(error)) act(['trip', 'stack']);
      else if (error instanceof Forbidden || error instanceof WebAssembly.RuntimeError) {
        const message = 'The program used something that the sandbox lacks, such as a process, a signal or JavaScript.';
        act(sandboxError(`${message} (${error.message})`));
      } else throw error;
    }
  }

  private get isCatchingUp(): boolean {
    return this.waits < this.past.heard.length;
  }

  private system(): System {
    const { seed, heard, startedAt } = this.past;
    const random = createRandom(seed);
    return {
      call: (line) => this.answer(line),
      randomByte: () => Math.floor(random() * 256),
      tick: () => this.burnFuel(),
      outOfMemory: () => this.end(['trip', 'memory']),
      nowMs: () => {
        if (++this.clockReads > CLOCK_READS_BEFORE_WAITING) this.wait(['wait', 1, true]);
        return heard[this.waits - 1]?.at ?? startedAt;
      },
    };
  }

  private answer(line: string): string | undefined {
    const { launch } = this.past;
    if (line === 'launch') return JSON.stringify({ ...launch, files: Object.keys(launch.files) });
    const move =
      readMove(line) ?? this.end(sandboxError('The program asked the sandbox for something that it cannot do.'));
    if (move[0] === 'exit' || move[0] === 'trip') this.end(move);
    if (move[0] !== 'wait') return void this.act(move);
    if (this.untold.length === 0) this.wait(move);
    return JSON.stringify(this.untold.splice(0));
  }

  private wait(move: Move): void {
    this.act(move);
    if (!this.isCatchingUp && !this.outside.listen()) throw LEAVE;
    const cue = this.past.heard[this.waits++]?.cue;
    if (cue && cue[0] !== 'time') this.untold.push(cue);
    this.ticks = 0;
    this.clockReads = 0;
  }

  private burnFuel(): void {
    if (++this.ticks % TICKS_PER_FUEL !== 0) return;
    if (this.ticks > FUEL_PER_TURN * TICKS_PER_FUEL) this.end(['trip', 'fuel']);
    this.act(['fuel']);
  }

  private act(deed: Deed): void {
    if (!this.isCatchingUp && !this.outside.act(deed)) throw LEAVE;
  }

  private end(move: Move): never {
    this.outside.act(move);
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
