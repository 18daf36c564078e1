import { sideBySide } from '../../grader/story/plain-stories.ts';
import { readTranscript, type Transcript } from '../../sandbox/traffic/transcript.ts';
import type { PlayJob } from '../worker/jobs.ts';
import { type RunOptions, WatchedWorker } from '../worker/watched-worker.ts';
import { JobQueue } from './job-queue.ts';
import { downloadPython, moduleAsData, type PythonFiles } from './python-files.ts';
import { inFrame } from './python-frame.ts';
import { startStopwatch } from './stopwatch.ts';

/** Longer than JavaScript's, because programs that run at once take turns by running again. Fuel stops loops sooner. */
const WALL_CLOCK_MS = 8_000;
const WARM_UP_MS = 60_000;

const WARM_UP: PlayJob = {
  kind: 'programs',
  seed: 0,
  steps: sideBySide([{ file: 'warm_up.py' }]),
  files: {
    'warm_up.py': `import pika
channel = pika.BlockingConnection().channel()
channel.confirm_delivery()
channel.queue_declare('warm')
for count in range(40): channel.basic_publish('', 'warm', str(count))`,
  },
};

export type PythonState =
  | { phase: 'unloaded' | 'starting' | 'ready' }
  | { phase: 'downloading'; share: number }
  | { phase: 'failed'; message: string };

/** The page's way to Python: it runs a story there, and gives back the transcript for the ordinary runner to play. */
export class PythonRunner {
  private state: PythonState = { phase: 'unloaded' };
  private readonly listeners = new Set<() => void>();
  private readonly worker: WatchedWorker;
  private readonly modules = new Map<string, string>();
  private files: PythonFiles | undefined;
  private readonly queue = new JobQueue();

  constructor(runnerUrl: string) {
    this.worker = new WatchedWorker(
      inFrame(runnerUrl, () => this.files),
      startStopwatch,
    );
    addEventListener('online', () => this.state.phase !== 'unloaded' && this.warmUp());
  }

  readonly current = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** A failure shows in the state, and again at the next run. */
  warmUp(): Promise<void> {
    return this.queue.add(() => this.ensureWarm()).catch(() => {});
  }

  async record(job: PlayJob, signal?: AbortSignal, onProgress?: RunOptions['onProgress']): Promise<Transcript> {
    const recording = this.queue.add(async () => {
      await this.ensureWarm();
      const play = job.kind === 'lab' ? { ...job, moduleUrl: await this.moduleAt(job.moduleUrl) } : job;
      try {
        return await this.worker.run<'record'>(
          { kind: 'record', play },
          { withinMs: WALL_CLOCK_MS, signal, onProgress },
        );
      } finally {
        if (!this.worker.isAlive) void this.warmUp();
      }
    });
    // Stop must not have to wait for a download.
    const stopped = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
    const transcript = readTranscript(await Promise.race([recording, stopped]));
    if (typeof transcript === 'string') throw new Error(transcript);
    return transcript;
  }

  private async moduleAt(url: string): Promise<string> {
    const module = this.modules.get(url) ?? (await moduleAsData(url));
    this.modules.set(url, module);
    return module;
  }

  private async ensureWarm(): Promise<void> {
    if (this.worker.isAlive) return;
    try {
      if (!this.files) this.show({ phase: 'downloading', share: 0 });
      this.files ??= await downloadPython((share) => this.show({ phase: 'downloading', share }));
      this.show({ phase: 'starting' });
      await this.worker.run(
        { kind: 'record', play: WARM_UP },
        { withinMs: WARM_UP_MS, signal: AbortSignal.timeout(3 * WARM_UP_MS) },
      );
      this.show({ phase: 'ready' });
    } catch (error) {
      this.show({ phase: 'failed', message: (error as Error).message });
      throw error;
    }
  }

  private show(state: PythonState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}

let shared: PythonRunner | undefined;

export function getPythonRunner(runnerUrl: string): PythonRunner {
  shared ??= new PythonRunner(runnerUrl);
  return shared;
}
