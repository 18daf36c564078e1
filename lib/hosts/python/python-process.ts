import { serialize } from 'node:v8';
import { installed } from '../node/installation.ts';
import { spawnConfined } from './confinement.ts';
import { framed, jsonFrame, LENGTH_BYTES, type Order, type Reply, replySchema } from './protocol.ts';
import { gatherSupplies } from './supplies.ts';

/** More than the image, and than any move that fits Python's heap. */
const MOST_FRAME_BYTES = 128 * 1024 * 1024;
const STARTS_WITHIN_MS = 180_000;
const MOST_COMPLAINT_CHARACTERS = 2_000;

/** Gets the process's id when it starts, and none once it is over. */
export type OnChild = (id?: number) => void;

/** A grader's end of one Python process. Once that has failed or been killed, so does everything that is asked of it. */
export class PythonProcess {
  /** A program has made Python's memory grow, which only a new process undoes. */
  hasGrown = false;
  /** Why it ended, unless it was stopped on purpose. */
  crash: Error | undefined;
  private readonly child = spawnConfined(installed('dist/python-process.mjs'));
  private readonly chunks: Buffer[] = [];
  private buffered = 0;
  private complaint = '';
  private failure: Error | undefined;
  private awaited: { since: number; resolve(frame: Buffer): void; reject(error: Error): void } | undefined;
  private cpuMs = 0;

  private constructor(private readonly onChild: OnChild) {
    const { child } = this;
    onChild(child.pid);
    child.stdout.on('data', (chunk) => this.receive(chunk));
    child.stderr.on('data', (chunk) => {
      this.complaint = (this.complaint + chunk).slice(-MOST_COMPLAINT_CHARACTERS);
    });
    // Its end is reported once, below.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.fail(`could not start: ${error.message}`));
    child.on('close', (code, signal) => this.fail(`ended (${signal ?? code}). ${this.complaint}`.trim()));
  }

  static async start(pikaJson: string, onChild: OnChild): Promise<PythonProcess> {
    const { supplies, keep } = await gatherSupplies(pikaJson);
    const started = new PythonProcess(onChild);
    const timer = setTimeout(() => started.fail('took too long to start'), STARTS_WITHIN_MS);
    const image = await started.exchange(framed(serialize(supplies))).finally(() => clearTimeout(timer));
    if (!supplies.image) keep(image);
    return started;
  }

  get isAlive(): boolean {
    return !this.failure;
  }

  /** How long the present order has gone unanswered. */
  get silentMs(): number {
    return this.awaited ? performance.now() - this.awaited.since : 0;
  }

  /** Its processor time. One that is stuck in a built-in cannot report, so its silence counts in full. */
  get usedMs(): number {
    return this.cpuMs + this.silentMs;
  }

  async ask(order: Order): Promise<Reply> {
    const frame = await this.exchange(jsonFrame(order));
    try {
      const reply = replySchema.parse(JSON.parse(String(frame)));
      this.cpuMs = Math.max(this.cpuMs, reply.cpuMs);
      this.hasGrown ||= reply.hasGrown;
      return reply;
    } catch {
      throw this.fail('said something that Warren does not know');
    }
  }

  leave(): void {
    if (this.isAlive) this.child.stdin.write(jsonFrame({ kind: 'leave' } satisfies Order));
  }

  kill(failure = new Error('Python’s process was stopped')): void {
    if (this.failure) return;
    this.failure = failure;
    this.cpuMs = this.usedMs;
    this.child.kill('SIGKILL');
    this.onChild();
    this.awaited?.reject(failure);
    this.awaited = undefined;
  }

  private fail(because: string): Error {
    const failure = new Error(`Python’s process ${because}`);
    if (this.isAlive) this.crash = failure;
    this.kill(failure);
    return failure;
  }

  private exchange(frame: Buffer): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.awaited = { since: performance.now(), resolve, reject };
      this.child.stdin.write(frame);
    });
  }

  private receive(chunk: Buffer): void {
    const { awaited, chunks } = this;
    if (!awaited) return void this.fail('spoke out of turn');
    chunks.push(chunk);
    this.buffered += chunk.length;
    if (this.buffered < LENGTH_BYTES) return;
    const length = Buffer.concat(chunks, LENGTH_BYTES).readUInt32LE();
    if (length > MOST_FRAME_BYTES || this.buffered > LENGTH_BYTES + length) return void this.fail('said too much');
    if (this.buffered < LENGTH_BYTES + length) return;
    this.awaited = undefined;
    this.buffered = 0;
    awaited.resolve(Buffer.concat(chunks.splice(0)).subarray(LENGTH_BYTES));
  }
}
