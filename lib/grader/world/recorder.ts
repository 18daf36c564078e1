import { History } from '../history/history.ts';
import type { Moment, ProgramRun, RunLog } from '../report.ts';
import { emptyLog, type LogUpdate } from '../run-log.ts';

/** How far a run had got. A program can end without an event, so the count alone would not say. */
export interface Checkpoint {
  eventCount: number;
  programs: ProgramRun[];
}

/** Keeps a run's log and its index, and passes on what is new to whoever watches. */
export class Recorder {
  readonly history = new History();
  readonly log: RunLog = { ...emptyLog(), events: this.history.events };
  /** Those that the story reached, by name. */
  readonly checkpoints = new Map<string, Checkpoint>();
  private sent = { events: 0, output: 0, programs: 0 };

  constructor(
    private readonly now: () => number,
    private readonly onUpdate?: (update: LogUpdate) => void,
  ) {}

  get moment(): Moment {
    return { at: this.now(), eventCount: this.log.events.length };
  }

  markCheckpoint(name: string): void {
    const { log, moment } = this;
    const programs = log.programs.map((run) => ({ ...run, ended: run.outcome === 'running' ? moment : run.ended }));
    this.checkpoints.set(name, { eventCount: moment.eventCount, programs });
  }

  flush(): void {
    const { log, sent } = this;
    if (log.events.length > sent.events || log.output.length > sent.output || log.programs.length > sent.programs)
      this.publish();
  }

  /** Unlike `flush`, also reports that only time has passed. */
  publish(): void {
    const { log, sent, moment } = this;
    log.endedAt = moment.at;
    for (const run of log.programs) if (run.outcome === 'running') run.ended = moment;
    this.sent = { events: log.events.length, output: log.output.length, programs: log.programs.length };
    this.onUpdate?.({ ...log, events: log.events.slice(sent.events), output: log.output.slice(sent.output) });
  }
}
