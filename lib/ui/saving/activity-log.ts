// Tells the server of a student's runs and hints in one lab, a few at a time, and keeps the comments that come back.
import {
  type ActivityReport,
  type LabNotes,
  MAX_RUNS_IN_A_REPORT,
  type RunOutcome,
} from '../../classroom/progress/records.ts';
import { type ApiError, randomId } from '../kit/api.ts';

export const RETRY_MS = 30_000;

interface Options {
  /** Without a report, it only asks for the notes. */
  call(report?: ActivityReport): Promise<LabNotes>;
  /** The least time between two reports. */
  gapMs: number;
  onNotes(notes: LabNotes): void;
}

/** Nothing here is the student's work, so what cannot be sent before the page closes is given up. */
export class ActivityLog {
  private runs: RunOutcome[] = [];
  private latest: ActivityReport['latest'];
  private hints = 0;
  private hasNews = false;
  /** It is sent again as it was until the server has it, so that it counts once. */
  private unconfirmed?: ActivityReport;
  private isShared?: boolean;
  private isAwaitingHelp = false;
  private isSending = false;
  private isStopped = false;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: Options) {}

  ran(outcome: RunOutcome, latest: ActivityReport['latest']): void {
    this.runs = [...this.runs, outcome].slice(-MAX_RUNS_IN_A_REPORT);
    this.latest = latest;
    this.isAwaitingHelp = !outcome.passed;
    this.changed();
  }

  openedHints(count: number): void {
    this.hints = count;
    this.changed();
  }

  refresh(): void {
    if (this.isShared !== false)
      this.options.call().then(
        (notes) => this.receive(notes),
        (error) => this.giveUpOn(error),
      );
  }

  /** Asks only if it has not heard yet, or if staff may be about to comment. */
  poll(): void {
    if (this.isShared === undefined || this.isAwaitingHelp) this.refresh();
  }

  /** Sends what there is, without waiting for the gap. */
  async flush(): Promise<void> {
    if (this.isSending || this.isShared === false) return;
    clearTimeout(this.pause);
    this.pause = undefined;
    const report = this.unconfirmed ?? this.takeNews();
    if (!report) return;
    [this.unconfirmed, this.isSending] = [report, true];
    try {
      this.receive(await this.options.call(report));
      this.unconfirmed = undefined;
    } catch (error) {
      this.giveUpOn(error as ApiError);
      if ((error as ApiError).permanent) this.unconfirmed = undefined;
    }
    this.isSending = false;
    if (!this.isStopped) this.pause = setTimeout(() => this.flush(), this.unconfirmed ? RETRY_MS : this.options.gapMs);
    else if (!this.unconfirmed) await this.flush();
  }

  stop(): void {
    this.isStopped = true;
    void this.flush();
  }

  private changed(): void {
    this.hasNews = true;
    if (!this.pause) void this.flush();
  }

  private takeNews(): ActivityReport | undefined {
    if (!this.hasNews) return undefined;
    const report = { id: randomId(), runs: this.runs, hints: this.hints, latest: this.latest };
    [this.runs, this.latest, this.hasNews] = [[], undefined, false];
    return report;
  }

  private receive(notes: LabNotes): void {
    this.isShared = notes.isShared;
    if (!this.isStopped) this.options.onNotes(notes);
  }

  private giveUpOn({ status }: ApiError): void {
    if (status === 404) this.isShared = false;
  }
}
