import type { Launch, Program } from '../program.ts';
import { findPythonFile } from '../resolve.ts';
import type { Part } from '../traffic/transcript.ts';
import type { Interpreter } from './interpreter.ts';
import { PythonProgram, type Turns } from './python-program.ts';

/** The Python programs of one story, which take turns on one interpreter. */
export class PythonRuntime implements Turns {
  readonly findEntry = findPythonFile;
  private readonly programs: PythonProgram[] = [];
  private readonly waiting: PythonProgram[] = [];
  private running: PythonProgram | undefined;

  constructor(private readonly interpreter: Interpreter) {}

  get isAnyoneWaiting(): boolean {
    return this.waiting.length > 0;
  }

  get parts(): Part[] {
    return this.programs.map(({ part }) => part);
  }

  async createProgram(launch: Launch): Promise<Program> {
    const program = new PythonProgram(launch, this.interpreter, this);
    this.programs.push(program);
    return program;
  }

  ask(program: PythonProgram): void {
    if (program === this.running) return;
    this.waiting.push(program);
    if (this.running) return;
    for (this.running = this.waiting.shift(); this.running; this.running = this.waiting.shift()) this.running.execute();
  }
}
