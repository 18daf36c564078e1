import { ReplayRuntime } from '../../sandbox/traffic/replay.ts';
import type { Part } from '../../sandbox/traffic/transcript.ts';
import { applyUpdate, emptyLog, type LogUpdate } from '../run-log.ts';
import { type LiveCommand, type Progress, REAL_TIME, type Recording } from './commands.ts';
import { LiveSession, type SessionOptions } from './session.ts';

const DRIFTED = 'Python’s traffic no longer fits it, which can happen when a program runs out of real time.';

/** The session whose log the page shows. It never runs Python, and only makes the moves that were recorded elsewhere. */
export class ShownSession {
  private readonly parts: Part[] = [];
  private readonly replay: ReplayRuntime;
  private readonly session: LiveSession;
  private unsent = emptyLog();
  private isUnwatched = false;
  private hasHeld: (durationMs: number) => boolean = () => true;

  constructor(private readonly options: SessionOptions) {
    this.replay = new ReplayRuntime({ format: 1, seed: options.seed, programs: this.parts });
    this.session = new LiveSession({ ...options, onUpdate: (update) => this.report(update) }, this.replay);
  }

  async perform(command: LiveCommand, recording?: Recording): Promise<Progress> {
    this.isUnwatched = command.isUnwatched ?? false;
    if (!recording) {
      const hasUsed = this.options.startStopwatch();
      return this.session.perform(command, (steps) => steps > 0 && hasUsed(REAL_TIME.javascript.sliceMs));
    }
    for (const [index, { file, turns, digest }] of recording.transcript.programs.entries()) {
      const part = this.parts[index] ?? { file, turns: [], digest };
      for (const turn of turns) part.turns.push(turn);
      this.parts[index] = Object.assign(part, { digest });
    }
    const progress = await this.session.perform(command, (steps) => steps >= recording.steps);
    if (this.replay.refusal || progress.isDone !== recording.isDone) throw new Error(DRIFTED);
    return progress;
  }

  /** Each update lists every program and step, so sending one for each of a thousand actions would take seconds. */
  private report(update: LogUpdate): void {
    applyUpdate(this.unsent, update);
    if (this.isUnwatched && !this.hasHeld(REAL_TIME.javascript.sliceMs)) return;
    this.options.onUpdate?.(this.unsent);
    this.unsent = emptyLog();
    this.hasHeld = this.options.startStopwatch();
  }
}
