import assert from 'node:assert';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

/** Of a process and all that it has started. Any of them may end meanwhile. */
function residentBytes(id: string): number {
  const read = (path: string) => readFileSync(`/proc/${id}/${path}`, 'utf8');
  try {
    const children = readdirSync(`/proc/${id}/task`).flatMap(
      (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
    );
    const own = 1024 * Number(/VmRSS:\s*(\d+)/.exec(read('status'))?.[1] ?? 0);
    return children.reduce((sum, child) => sum + residentBytes(child), own);
  } catch {
    return 0;
  }
}

export interface Reading {
  cpuMs: number;
  stallMs: number;
}

/** One `warren start`, which can be killed and started again on its port. */
export class Instance {
  private child: ChildProcess | undefined;

  /** With `isMetered`, it answers `reading`. */
  constructor(
    readonly port: number,
    private readonly isMetered = false,
  ) {}

  async start(): Promise<void> {
    const meter = this.isMetered ? ['--import', new URL('meter.mjs', import.meta.url).href] : [];
    const args = [...meter, 'bin/warren.mjs', 'start', '--port', String(this.port)];
    const child = spawn(process.execPath, args, {
      stdio: ['ignore', 'pipe', 'inherit', this.isMetered ? 'ipc' : 'ignore'],
    });
    this.child = child;
    await new Promise((ready, failed) => {
      child.stdout?.on('data', (text) => String(text).includes('is ready') && ready(undefined));
      child.on('exit', () => failed(new Error('Warren did not start.')));
    });
  }

  /** What all its threads have used so far. Linux counts it in hundredths of a second. */
  cpuMs(): number {
    const [user, system] = readFileSync(`/proc/${this.child?.pid}/stat`, 'utf8')
      .replace(/^.*\) /, '')
      .split(' ')
      .slice(11);
    return 10 * (Number(user) + Number(system));
  }

  /** What it has used since the last reading. See meter.mjs. */
  async reading(): Promise<Reading> {
    assert(this.child?.send('read'), 'Warren is not running with a meter.');
    return (await once(this.child as ChildProcess, 'message'))[0];
  }

  memoryBytes(): number {
    return this.child?.pid ? residentBytes(String(this.child.pid)) : 0;
  }

  async kill(): Promise<void> {
    const { child } = this;
    if (!child) return;
    this.child = undefined;

    child.kill('SIGKILL');
    await once(child, 'exit');
  }
}
