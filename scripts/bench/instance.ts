import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

/** One `warren start`, which can be killed and started again on its port. */
export class Instance {
  peakBytes = 0;
  private child: ChildProcess | undefined;

  constructor(readonly port: number) {}

  async start(): Promise<void> {
    const args = ['bin/warren.mjs', 'start', '--port', String(this.port)];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.child = child;
    await new Promise((ready, failed) => {
      child.stdout.on('data', (text) => String(text).includes('is ready') && ready(undefined));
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

  async kill(): Promise<void> {
    const { child } = this;
    if (!child) return;
    this.child = undefined;
    const peakKilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
    this.peakBytes = Math.max(this.peakBytes, Number(peakKilobytes) * 1024);
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
}
