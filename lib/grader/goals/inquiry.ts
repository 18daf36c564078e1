import type { History } from '../history/history.ts';
import type { MessageRecord } from '../history/records.ts';
import type { ProgramRun } from '../report.ts';
import type { Played } from '../story/play.ts';
import type { Checkpoint } from '../world/recorder.ts';
import { type Cause, causeOfDetour } from './causes.ts';
import type { Reason } from './finding.ts';

/** A run as it stood at one moment: a checkpoint, or its end. */
export class Inquiry {
  readonly history: History;
  readonly eventCount: number;
  readonly programs: ProgramRun[];

  constructor(
    private readonly played: Played,
    checkpoint?: Checkpoint,
  ) {
    this.history = played.history;
    this.eventCount = checkpoint?.eventCount ?? played.history.events.length;
    this.programs = checkpoint?.programs ?? played.log.programs;
  }

  /** A run that was cut short may not have reached the checkpoint, and is then judged where it ended. */
  at(name: string): Inquiry {
    const checkpoint = this.played.checkpoints.get(name);
    if (!checkpoint && !this.played.log.limit) throw new Error(`The story has no checkpoint called "${name}"`);
    return new Inquiry(this.played, checkpoint);
  }

  hasHappened(event: { id: number } | undefined): boolean {
    return event !== undefined && event.id < this.eventCount;
  }

  /** The first thing that went wrong in a student's program, which is the likely cause when something never happened. */
  firstTrouble(isSuspect: (actor: string) => boolean = (actor) => this.isStudent(actor)): Reason | undefined {
    for (const event of this.history.events) {
      if (event.type !== 'channel-closed' && event.type !== 'connection-closed') continue;
      const { reason, actor } = event;
      if (!reason || reason.code === 200 || reason.code === 320 || !isSuspect(actor) || !this.hasHappened(event))
        continue;
      return { why: `The broker refused a call from \`${actor}\`: ${reason.text}`, event: event.id };
    }
    const failed = this.programs.find((run) => run.error && isSuspect(run.name));
    if (!failed?.error) return undefined;
    const [frame] = failed.error.frames;
    return {
      why: `\`${failed.name}\` stopped${frame ? ` at line ${frame.line}` : ''} with ${failed.error.name}: ${failed.error.message}`,
    };
  }

  /** Why a message was refused, or reached no queue. */
  detourOf(message: MessageRecord): Cause | undefined {
    return causeOfDetour(message, (id) => this.history.queues.get(id)?.info.name ?? '');
  }

  isStudent(actor: string): boolean {
    return this.programs.some((run) => run.name === actor && run.file !== null);
  }
}
