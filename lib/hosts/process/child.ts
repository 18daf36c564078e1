import { type ChildProcess, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 5_000;
const KEPT_ERROR_CHARACTERS = 4_000;
const IS_WINDOWS = process.platform === 'win32';

export interface ChildOptions {
  cwd: string;
  env: Record<string, string>;
  onOutput(stream: 'stdout' | 'stderr', text: string): void;
}

/** A command and whatever it starts: `go run` and `mvn` run the real program as a child of their own. */
export class Child {
  /** Its exit code, or the error that kept it from starting. */
  readonly ended: Promise<number | Error>;
  /** The end of its standard error. */
  lastErrors = '';
  private readonly process: ChildProcess;
  private stopping: Promise<void> | undefined;

  constructor([program = '', ...args]: string[], { cwd, env, onOutput }: ChildOptions) {
    // On Windows `mvn` is a batch file, which only a shell can start.
    const shell = IS_WINDOWS && /(^|[\\/])(mvnw?|gradlew?|npm|npx)$|\.(cmd|bat)$/i.test(program);
    const options = { cwd, env: { ...process.env, ...env }, detached: !IS_WINDOWS, shell };
    this.process = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.process[stream]?.setEncoding('utf8').on('data', (text) => onOutput(stream, text));
    }
    this.process.stderr?.on('data', (text) => {
      this.lastErrors = (this.lastErrors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.ended = new Promise((resolve) => this.process.on('error', resolve).on('close', (code) => resolve(code ?? 1)));
  }

  /** Asks it to end, and insists after five seconds. Only once, as its id may later be another process's. */
  stop(): Promise<void> {
    this.stopping ??= this.terminate();
    return this.stopping;
  }

  private async terminate(): Promise<void> {
    this.signal('SIGTERM');
    await Promise.race([this.ended, sleep(GRACE_MS, undefined, { ref: false })]);
    this.signal('SIGKILL');
  }

  private signal(name: NodeJS.Signals): void {
    const { pid } = this.process;
    if (pid === undefined) return;
    try {
      if (IS_WINDOWS) spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
      else process.kill(-pid, name);
    } catch {
      // It has already gone.
    }
  }
}
