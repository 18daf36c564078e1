import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { World } from '../../grader/world/world.ts';
import type { ProcessProgram } from './process-program.ts';

/** The virtual time that each move of a starting program is allowed: enough for the broker's reply. */
const REPLY_MS = 6;
/** A program that polls is never idle, so a step that lets an hour pass gives it this much real time, and skips the rest. */
const LONGEST_ADVANCE_MS = 15_000;

/** Plays a story beside real processes: in real time while one is busy, and otherwise as fast as it can. */
export class Pace {
  /** The virtual time that the world may go up to. */
  private horizon = 0;
  private world: World | undefined;
  /** The real time at which the horizon was last moved, while the story keeps real time. */
  private movedAt: number | undefined;

  constructor(private readonly programs: ProcessProgram[]) {}

  stirred({ isStarting }: ProcessProgram): void {
    if (isStarting) this.horizon = Math.max(this.horizon, (this.world?.now ?? 0) + REPLY_MS);
  }

  /** How far the story's clock is behind the real one. It moves only from event to event, and waits for its thread. */
  get lagMs(): number {
    if (!this.world || this.movedAt === undefined) return 0;
    return Math.max(0, Math.ceil(this.horizon + performance.now() - this.movedAt - this.world.now));
  }

  async play(scheduler: { step(): boolean }, world: World): Promise<void> {
    this.world = world;
    this.horizon = 0;
    this.movedAt = undefined;
    let last = performance.now();
    let step = { run: world.recorder.log.steps.at(-1), since: last };
    for (;;) {
      const [now, run] = [performance.now(), world.recorder.log.steps.at(-1)];
      if (run !== step.run) step = { run, since: now };
      const isSkipping = run?.kind === 'advance' && now - step.since > LONGEST_ADVANCE_MS;
      const busy = isSkipping ? [] : this.programs.filter(({ isBusy }) => isBusy);
      // A starting program's reply may be slow in the broker's own time, as a quorum queue's is.
      const isHeld = busy.some(({ isStarting }) => isStarting) && world.broker.nextTimerAt('work') === null;
      this.horizon = busy.length === 0 ? world.now : this.horizon + (isHeld ? 0 : now - last);
      this.movedAt = busy.length > 0 && !isHeld ? now : undefined;
      last = now;
      const nextAt = Math.min(
        world.agenda.nextAt ?? world.now,
        world.broker.nextTimerAt('all') ?? Number.POSITIVE_INFINITY,
      );
      if (busy.length > 0 && nextAt > this.horizon) await sleep(1);
      else if (!scheduler.step()) return;
      else if (!isSkipping) await breathe();
    }
  }
}
