import type { World } from '../world/world.ts';
import { type Activity, activityOf } from './activities.ts';
import type { Cast } from './cast.ts';
import type { Step } from './steps.ts';

/**
 * Plays a story. Its whole position is in fields rather than on the call stack, so `step` can be called from inside a
 * program that is blocked, and the story goes on around it.
 */
export class Scheduler {
  private readonly story: Activity;
  private waiting: { deadline: number; isDone?: () => boolean } | null = null;
  private isOver = false;

  constructor(
    private readonly world: World,
    steps: Step[],
    cast: Cast,
  ) {
    this.story = this.tell(steps, cast);
    world.step = () => this.step();
  }

  /** Does one thing. False once the story is over. */
  step(): boolean {
    const { world, waiting } = this;
    if (this.isOver) return false;
    if (world.recorder.log.limit) return this.finish();
    if (waiting && !waiting.isDone?.()) {
      if (world.runNext(waiting.deadline)) return true;
      if (Number.isFinite(waiting.deadline)) world.broker.advanceTo(Math.max(waiting.deadline, world.now));
    }
    const next = this.story.next();
    if (next.done) return this.finish();
    this.waiting = { deadline: world.now + next.value.withinMs, isDone: next.value.isDone };
    return true;
  }

  private *tell(steps: Step[], cast: Cast): Activity {
    const { recorder } = this.world;
    for (const step of steps) {
      const run = { kind: step.kind, label: step.label, started: recorder.moment, ended: recorder.moment };
      if (step.kind !== 'checkpoint') recorder.log.steps.push(run);
      try {
        yield* activityOf(step, this.world, cast);
      } finally {
        run.ended = recorder.moment;
      }
    }
  }

  private finish(): false {
    this.isOver = true;
    this.story.return();
    return false;
  }
}
