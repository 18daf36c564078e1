// Trusted code on untrusted text, which may take long: it runs in a thread, so that the server keeps answering.
import type { Worker as Thread } from 'node:worker_threads';
import { installed } from '../node/installation.ts';
import { stopwatchOf, threadStatFile } from './stopwatch.ts';
import { Turns } from './turns.ts';

// Not imported, because Next would then try to bundle the worker's prebuilt file.
const { Worker, parentPort } = process.getBuiltinModule('node:worker_threads');

const WATCH_EVERY_MS = 100;
const END_WHEN_IDLE_MS = 120_000;
const MAX_HEAP_MB = 512;

/** Functions whose arguments and results can be copied between threads. */
type Jobs = Record<string, (...args: never[]) => unknown>;

type Request = { name: string; args: never[] };

type Reply =
  | { type: 'started'; statFile: string | undefined }
  | { type: 'done'; result: unknown }
  | { type: 'failed'; error: unknown };

export interface JobOptions {
  /** Processor time, so that a busy machine cuts nothing short. */
  withinMs: number;
  /** Goes before other jobs, and interrupts a slow one. */
  isUrgent?: boolean;
}

export const OVER_LIMIT = 'over the limit';

/** The thread's side. */
export function serveJobs(jobs: Jobs): void {
  const reply = (message: Reply) => parentPort?.postMessage(message);
  parentPort?.on('message', async ({ name, args }: Request) => {
    reply({ type: 'started', statFile: threadStatFile() });
    try {
      reply({ type: 'done', result: await jobs[name]?.(...args) });
    } catch (error) {
      reply({ type: 'failed', error });
    }
  });
}

/** Does one job at a time. It starts when first needed, and keeps the process alive only while it has a job. */
export class JobThread<Served extends Jobs> {
  private readonly turns = new Turns([this]);
  private thread: Thread | undefined;
  private idle: NodeJS.Timeout | undefined;

  /** `script` is a file in `dist` that calls `serveJobs`. */
  constructor(private readonly script: string) {}

  /** Resolves to `OVER_LIMIT` if the job needs too much time or memory. */
  run<Name extends keyof Served & string>(
    name: Name,
    args: Parameters<Served[Name]>,
    { withinMs, isUrgent = false }: JobOptions,
  ) {
    const done = this.turns.take({ isUrgent, isAlone: false }, (_, signal) =>
      this.ask({ name, args }, withinMs, signal),
    );
    return done as Promise<Awaited<ReturnType<Served[Name]>> | typeof OVER_LIMIT>;
  }

  private start(): Thread {
    const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MB };
    const thread = new Worker(installed('dist', this.script), { execArgv: [], resourceLimits });
    return thread.on('error', () => this.thread === thread && this.end());
  }

  private end(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }

  private ask(request: Request, withinMs: number, interrupted: AbortSignal): Promise<unknown> {
    clearTimeout(this.idle);
    this.thread ??= this.start();
    const { thread } = this;
    let watchdog: NodeJS.Timeout | undefined;
    let stopListening: () => void;
    return new Promise((resolve, reject) => {
      const endThen = (settle: () => void) => {
        this.end();
        settle();
      };
      const onError = (error: NodeJS.ErrnoException) =>
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve(OVER_LIMIT) : reject(error);
      const onReply = (reply: Reply) => {
        if (reply.type === 'done') return resolve(reply.result);
        if (reply.type === 'failed') return reject(reply.error);
        const hasUsed = stopwatchOf(reply.statFile)();
        watchdog = setInterval(() => hasUsed(withinMs) && endThen(() => resolve(OVER_LIMIT)), WATCH_EVERY_MS);
      };
      interrupted.onabort = () => endThen(() => reject(interrupted.reason));
      stopListening = () => thread.off('message', onReply).off('messageerror', reject).off('error', onError);
      thread.on('message', onReply).on('messageerror', reject).on('error', onError).ref();
      thread.postMessage(request);
    }).finally(() => {
      clearInterval(watchdog);
      stopListening();
      thread.unref();
      this.idle = setTimeout(() => this.end(), END_WHEN_IDLE_MS).unref();
    });
  }
}
