import { Refusal } from '../../words/refusal.ts';
import type { RunLog } from '../report.ts';
import { actionSchema, type LiveAction, startsPython } from './actions.ts';
import type { LiveCommand, Progress, Recording } from './commands.ts';
import { type Experiment, LATEST_MS, limitPassedBy, type TimedAction } from './experiment.ts';
import { readRecording } from './recording-session.ts';

type Recorder = (command: LiveCommand) => Promise<string>;

/** Where the two sessions run. */
export interface Sessions {
  /** The shown session's. It grows in place. */
  readonly log: RunLog;
  show(command: LiveCommand, recording?: Recording): Promise<Progress>;
  /** Opens the recording session. It is not called until a Python program is started. */
  openRecorder(): Promise<Recorder>;
}

/** Plays an experiment, and then adds to it. Call one method at a time. */
export class ExperimentRunner {
  private readonly actions: TimedAction[];
  private played = 0;
  private record: Recorder | undefined;

  /** `onProgress` is called whenever the log may have grown. */
  constructor(
    private readonly opening: Experiment,
    private readonly sessions: Sessions,
    private readonly onProgress: () => void = () => {},
  ) {
    this.actions = [...opening.actions];
  }

  /** With all that it opened with, even while that is still being played. */
  get experiment(): Experiment {
    const clockMs = this.actions.length > 0 ? Math.max(this.opening.clockMs, this.now) : 0;
    return { ...this.opening, actions: [...this.actions], clockMs };
  }

  /** Brings the broker to where the experiment was left. */
  async replay(): Promise<void> {
    for (const timed of this.actions) await this.play(timed, true);
    await this.run({ kind: 'tick', untilMs: this.opening.clockMs });
  }

  /** Stops early if the signal is aborted. */
  advance(durationMs: number, signal?: AbortSignal): Promise<void> {
    return this.run({ kind: 'tick', untilMs: Math.min(this.now + durationMs, LATEST_MS) }, signal);
  }

  async act(action: LiveAction): Promise<void> {
    const timed = { at: this.now, action };
    const problem = actionSchema.safeParse(action).error?.issues[0]?.message;
    if (problem) throw new Refusal(problem);
    const limit = limitPassedBy([...this.actions, timed]);
    if (limit) throw new Refusal(`${limit} Choose New broker to go on.`);
    this.actions.push(timed);
    await this.play(timed);
  }

  private get now(): number {
    return Math.min(this.sessions.log.endedAt, LATEST_MS);
  }

  private async play({ at, action }: TimedAction, isUnwatched = false): Promise<void> {
    // The recorder catches up to the time in the log.
    await this.run({ kind: 'tick', untilMs: at, isUnwatched: isUnwatched && !startsPython(action) });
    if (startsPython(action)) this.record ??= await this.openRecorder();
    await this.run({ kind: 'act', action, isUnwatched });
    this.played++;
  }

  private async run(command: LiveCommand, signal?: AbortSignal): Promise<void> {
    const recording = this.record && readRecording(await this.record(command));
    const { isDone } = await this.sessions.show(command, recording);
    this.onProgress();
    if (!isDone && !signal?.aborted) await this.run({ kind: 'resume', isUnwatched: command.isUnwatched }, signal);
  }

  /** It starts late, so it first plays what the shown session has already played. */
  private async openRecorder(): Promise<Recorder> {
    const record = await this.sessions.openRecorder();
    const run = async (command: LiveCommand): Promise<void> => {
      if (!readRecording(await record(command)).isDone) await run({ kind: 'resume' });
    };
    for (const { at, action } of this.actions.slice(0, this.played)) {
      await run({ kind: 'tick', untilMs: at });
      await run({ kind: 'act', action });
    }
    await run({ kind: 'tick', untilMs: this.sessions.log.endedAt });
    return record;
  }
}
