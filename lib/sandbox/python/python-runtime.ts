import type { Launch, Program } from '../program.ts';
import { findPythonFile } from '../resolve.ts';
import type { Part } from '../traffic/transcript.ts';
import type { Interpreter } from './interpreter.ts';
import { Pass } from './pass.ts';
import { PythonProgram } from './python-program.ts';

/**
 * Python programs that take turns on an interpreter in this thread. Python blocks, so while a program waits it plays the
 * rest of the world from inside the wait. When another needs the interpreter, it leaves, and later makes a new pass.
 */
export class PythonRuntime {
  readonly findEntry = findPythonFile;
  private readonly programs: PythonProgram[] = [];
  private readonly waiting: PythonProgram[] = [];
  private running: PythonProgram | undefined;

  constructor(private readonly interpreter: Interpreter) {}

  get parts(): Part[] {
    return this.programs.map(({ part }) => part);
  }

  async createProgram(launch: Launch): Promise<Program> {
    const program = new PythonProgram(launch, () => this.ask(program));
    this.programs.push(program);
    return program;
  }

  private ask(program: PythonProgram): void {
    if (program === this.running) return;
    this.waiting.push(program);
    if (this.running) return;
    for (this.running = this.waiting.shift(); this.running; this.running = this.waiting.shift()) this.run(this.running);
  }

  private run({ host, past, act }: PythonProgram): void {
    const listen = () => {
      const heardBefore = past.heard.length;
      while (past.heard.length === heardBefore) {
        if (host.hasEnded || this.waiting.length > 0 || !host.step()) return false;
      }
      return true;
    };
    if (!host.hasEnded) new Pass(past, { act, listen }).runOn(this.interpreter);
  }
}
