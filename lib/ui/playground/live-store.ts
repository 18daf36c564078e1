import { type LiveAction, startsPython } from '../../grader/live/actions.ts';
import type { Experiment } from '../../grader/live/experiment.ts';
import { ExperimentRunner } from '../../grader/live/experiment-runner.ts';
import { type Outcome, outcomeOf } from '../../grader/live/outcome.ts';
import { JobQueue } from '../../hosts/browser/job-queue.ts';
import { LiveBroker } from '../../hosts/browser/live-broker.ts';
import { Refusal } from '../../words/refusal.ts';
import { messageOfError } from '../kit/message-of-error.ts';
import { Observable } from '../kit/observable.ts';
import { type Replay, replayOf } from '../workbench/replay.ts';

export type Perform = (action: LiveAction) => Promise<Outcome>;

export interface LiveState {
  /** Null until the broker is up, and has played the experiment that it opened with. */
  replay: Replay | null;
  /** How far that has got, in virtual time. */
  replayedMs: number;
  isPaused: boolean;
  /** While Python loads, the share of it that has been downloaded. */
  pythonShare: number | null;
  /** Why the last action was not done, if no form says so. */
  refusal: string;
  /** Why the broker is gone. */
  failure: string | null;
}

export const STARTING: LiveState = {
  replay: null,
  replayedMs: 0,
  isPaused: false,
  pythonShare: null,
  refusal: '',
  failure: null,
};

const TICK_MS = 250;
/** A tab that was hidden carries on where it was. */
const LONGEST_TICK_MS = 2_000;
const WITH_A_FORM: LiveAction['kind'][] = [
  'declare-queue',
  'declare-exchange',
  'bind',
  'publish',
  'get',
  'rabbitmqctl',
];

/** One broker, as the page sees it. Its clock follows the real one, unless it is paused. */
export class LiveStore extends Observable<LiveState> {
  private readonly broker: LiveBroker;
  private readonly runner: ExperimentRunner;
  private readonly queue = new JobQueue();
  private advancing = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  private drawnAt = 0;

  constructor(
    runnerUrl: string,
    opening: Experiment,
    private readonly onExperiment: (experiment: Experiment, isOnlyClock: boolean) => void,
  ) {
    // A replay ends paused, so that it shows what its maker saw.
    super({ ...STARTING, isPaused: opening.actions.length > 0 });
    const { nodes, release, seed } = opening;
    this.broker = new LiveBroker(runnerUrl, { nodes, release, seed });
    this.runner = new ExperimentRunner(opening, this.broker, () => this.showProgress());
    void this.inTurn(async () => {
      if (opening.actions.some(({ action }) => startsPython(action))) await this.loadPython();
      await this.runner.replay();
    }).then(() => this.tickLater(performance.now(), TICK_MS));
  }

  readonly perform: Perform = async (action) => {
    const hasForm = WITH_A_FORM.includes(action.kind);
    let outcome: Outcome = { tone: 'bad', text: 'This broker has stopped. Choose New broker to go on.' };
    this.update({ refusal: '' });
    try {
      // Outside the queue, so that the broker goes on meanwhile. A second press while it loads is not a second start.
      if (startsPython(action)) {
        if (this.state.pythonShare !== null) return outcome;
        await this.loadPython();
      }
      const replay = await this.inTurn(() => this.runner.act(action));
      if (replay) outcome = outcomeOf(action, replay.log, replay.history);
    } catch (error) {
      outcome = { tone: 'bad', text: messageOfError(error) };
      if (!hasForm) this.update({ refusal: outcome.text });
    }
    return outcome;
  };

  readonly advance = (durationMs: number): void => {
    const { signal } = this.advancing;
    void this.inTurn(async () => signal.aborted || this.runner.advance(durationMs, signal));
  };

  /** Pausing also ends a long leap of the clock where it is. */
  readonly setPaused = (isPaused: boolean): void => {
    this.advancing.abort();
    this.advancing = new AbortController();
    this.update({ isPaused });
    void this.inTurn(async () => {});
  };

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.broker.close();
  }

  private async loadPython(): Promise<void> {
    this.update({ pythonShare: 0 });
    await this.broker
      .loadPython((pythonShare) => this.state.pythonShare !== null && this.update({ pythonShare }))
      .finally(() => this.update({ pythonShare: null }));
  }

  private tickLater(lastAt: number, delayMs: number): void {
    if (this.isClosed || this.state.failure) return;
    this.timer = setTimeout(async () => {
      const now = performance.now();
      const durationMs = Math.round(Math.min(now - lastAt, LONGEST_TICK_MS));
      const { signal } = this.advancing;
      if (!this.state.isPaused && !document.hidden)
        await this.inTurn(async () => signal.aborted || this.runner.advance(durationMs, signal), true);
      // A long log takes longer to draw, and is then drawn less often.
      this.tickLater(now, Math.max(TICK_MS, Math.min(LONGEST_TICK_MS / 2, 3 * (performance.now() - now))));
    }, delayMs);
  }

  /** Resolves to the log as the work left it, or to null if the broker is gone. Only a refusal is thrown. */
  private inTurn(work: () => Promise<unknown>, isTick = false): Promise<Replay | null> {
    return this.queue.add(async () => {
      if (this.state.failure) return null;
      const eventCount = this.broker.log.events.length;
      this.drawnAt = performance.now();
      try {
        await work();
      } catch (error) {
        if (error instanceof Refusal) throw error;
        this.update({ failure: messageOfError(error) });
      }
      if (this.isClosed) return null;
      this.draw();
      this.onExperiment(this.runner.experiment, isTick && eventCount === this.broker.log.events.length);
      return this.state.failure ? null : this.state.replay;
    });
  }

  private showProgress(): void {
    const { replay } = this.state;
    if (performance.now() - this.drawnAt < (replay ? 4 * TICK_MS : TICK_MS)) return;
    if (replay) this.draw();
    else this.update({ replayedMs: this.broker.log.endedAt });
    this.drawnAt = performance.now();
  }

  private draw(): void {
    const { log } = this.broker;
    if (log.events.length === 0) return;
    this.update({ replay: replayOf({ ...log, events: [...log.events], output: [...log.output] }, { live: true }) });
  }
}
