import type { History } from '../history/history.ts';
import type { MessageRecord } from '../history/records.ts';
import type { ProgramRun } from '../report.ts';
import type { Played } from '../story/play.ts';
import type { Checkpoint } from '../world/recorder.ts';
import { type Cause, causeOfDetour } from './causes.ts';

/** A run as it stood at one moment: a checkpoint, or its end. */
export class Inquiry {
  constructor(
    private readonly played: Played,
    /** Called whenever the run's end is looked at, and not a checkpoint that it reached. */
    private readonly onEnd: () => void,
    private readonly checkpoint?: Checkpoint,
  ) {}

  get history(): History {
    if (!this.checkpoint) this.onEnd();
    return this.played.history;
  }

  get eventCount(): number {
    return this.checkpoint?.eventCount ?? this.history.events.length;
  }

  get programs(): ProgramRun[] {
    if (!this.checkpoint) this.onEnd();
    return this.checkpoint?.programs ?? this.played.log.programs;
  }

  /** A limit ended the run at this moment, before the story did. */
  get wasStopped(): boolean {
    return !this.checkpoint && this.played.log.limit !== null;
  }

  /** A run that was cut short may not have reached the checkpoint, and is then judged where it ended. */
  at(name: string): Inquiry {
    const checkpoint = this.played.checkpoints.get(name);
    if (!checkpoint && !this.played.log.limit) throw new Error(`The story has no checkpoint called "${name}"`);
    return new Inquiry(this.played, this.onEnd, checkpoint);
  }

  hasHappened(event: { id: number } | undefined): boolean {
    return event !== undefined && event.id < this.eventCount;
  }

  /** Whether the story ended this start of a program while it may have had more to do. */
  wasCutShort({ outcome, ended }: ProgramRun): boolean {
    if (outcome !== 'idle' && outcome !== 'stopped') return outcome === 'limit';
    const { log, interruptions } = this.played;
    return (
      [...interruptions.values()].some(({ cut }) => cut?.eventCount === ended.eventCount) ||
      (outcome === 'stopped' && log.steps.some(({ kind, started }) => kind === 'stop' && started.at === ended.at))
    );
  }

  /** Why a message was refused, or reached no queue. */
  detourOf(message: MessageRecord): Cause | undefined {
    return causeOfDetour(message, this.history);
  }

  isPeer(actor: string): boolean {
    return this.programs.some((run) => run.name === actor && run.file === null);
  }

  isStudent(actor: string): boolean {
    return this.programs.some((run) => run.name === actor && run.file !== null);
  }
}
