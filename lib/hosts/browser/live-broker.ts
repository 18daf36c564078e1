import type { LiveCommand, LiveSetting } from '../../grader/live/commands.ts';
import type { RunLog } from '../../grader/report.ts';
import { applyUpdate, emptyLog, endAtWallClock } from '../../grader/run-log.ts';
import type { Job } from '../worker/jobs.ts';
import type { WatchedWorker } from '../worker/watched-worker.ts';
import { sandboxWorker, WALL_CLOCK_MS } from './sandbox-worker.ts';

/** A broker that stays up in a worker of its own, so that a lab which is stopped cannot take it down. */
export class LiveBroker {
  /** Grows in place. */
  readonly log: RunLog = emptyLog();
  private readonly worker: WatchedWorker;
  private readonly closing = new AbortController();
  private queue: Promise<void>;

  constructor(runnerUrl: string, setting: LiveSetting) {
    this.worker = sandboxWorker(runnerUrl);
    this.queue = this.send({ kind: 'open-live', setting });
  }

  /** Commands take turns. Once one has been rejected the broker is gone, and so is every later one. */
  perform(command: LiveCommand): Promise<void> {
    this.queue = this.queue.then(() => this.send({ kind: 'live', command }));
    return this.queue;
  }

  close(): void {
    this.closing.abort();
    this.worker.terminate();
  }

  private async send(job: Extract<Job, { kind: 'live' | 'open-live' }>): Promise<void> {
    const killed = await this.worker.run(job, {
      withinMs: WALL_CLOCK_MS,
      signal: this.closing.signal,
      onUpdate: (update) => applyUpdate(this.log, update),
    });
    if (killed) Object.assign(this.log, endAtWallClock(this.log));
    if (this.log.limit && (killed || this.log.limit.name === 'events')) throw new Error(this.log.limit.message);
  }
}
