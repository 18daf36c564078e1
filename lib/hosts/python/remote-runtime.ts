import type { Runtime } from '../../grader/story/cast.ts';
import type { World } from '../../grader/world/world.ts';
import type { Launch, Program } from '../../sandbox/program.ts';
import { PythonProgram } from '../../sandbox/python/python-program.ts';
import { findPythonFile } from '../../sandbox/resolve.ts';
import type { Order } from './protocol.ts';
import type { PythonProcess } from './python-process.ts';

/** A process that still answers this often is left to stop by itself, which keeps it warm. */
const WATCH_EVERY_MS = 250;

/** Python programs whose interpreter is in another process. The story, the broker and the goals stay here. */
export class RemoteRuntime implements Runtime {
  readonly findEntry = findPythonFile;
  private readonly waiting: PythonProgram[] = [];
  private running: PythonProgram | undefined;

  constructor(private readonly python: PythonProcess) {}

  async createProgram(launch: Launch): Promise<Program> {
    return new PythonProgram(launch, (program) => this.waiting.push(program));
  }

  async play(scheduler: { step(): boolean }, { budget }: World): Promise<void> {
    const { python, waiting } = this;
    const watchdog = setInterval(() => {
      if (python.silentMs < WATCH_EVERY_MS || !budget.isOverdue()) return;
      this.running?.act(['trip', 'wall-clock']);
      python.kill();
    }, WATCH_EVERY_MS);
    try {
      while (scheduler.step()) {
        for (let program = waiting.shift(); program; program = waiting.shift()) await this.giveTurn(program);
      }
    } finally {
      clearInterval(watchdog);
      waiting.length = 0;
      this.running = undefined;
      python.leave();
    }
  }

  private async giveTurn(program: PythonProgram): Promise<void> {
    const { host, past, act } = program;
    const heard = program === this.running && past.heard.at(-1);
    if (host.hasEnded) return;
    this.running = program;
    try {
      for (let order: Order = heard ? { kind: 'hear', heard } : { kind: 'run', past }; ; order = { kind: 'go-on' }) {
        const { deeds, isBusy } = await this.python.ask(order);
        if (!deeds.every(act) || !isBusy) return;
      }
    } catch (error) {
      // The watchdog has ended the program, and the process with it.
      if (!host.hasEnded) throw error;
    }
  }
}
