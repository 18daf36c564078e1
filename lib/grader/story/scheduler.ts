import { departureOf } from '../explore/variation.ts';
import type { World } from '../world/world.ts';
import { type Activity, activityOf, type Wait } from './activities.ts';
import type { Cast } from './cast.ts';
import { type AnyMoment, Interruption } from './interruption.ts';
import type { Step } from './steps.ts';

/** A slow network or disk lengthens a deadline by the time that it costs, but by no more than this many times. */
const MOST_PATIENCE = 20;

/**
 * Plays a story. Its whole position is in fields rather than on the call stack, so `step` can be called from inside a
 * program that is blocked, and the story goes on around it.
 */
export class Scheduler {
  /** For each step that may be cut at any moment, by name. */
  readonly interruptions = new Map<string, Interruption>();
  private readonly story: Activity;
  private waiting: (Wait & { since: number; lostBefore: number; interruption?: Interruption }) | null = null;
  /** Of the step that has just begun. It can cut only that step's first wait. */
  private nextInterruption?: Interruption;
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
    if (waiting && !waiting.interruption?.isDue() && !waiting.isDone?.()) {
      const lostMs = waiting.isDone ? world.timing.lostMs - waiting.lostBefore : 0;
      const deadline = waiting.since + waiting.withinMs + Math.min(lostMs, MOST_PATIENCE * waiting.withinMs);
      if (world.runNext(deadline)) return true;
      if (Number.isFinite(deadline)) world.broker.advanceTo(Math.max(deadline, world.now));
    }
    const next = this.story.next();
    if (next.done) return this.finish();
    this.waiting = {
      ...next.value,
      since: world.now,
      lostBefore: world.timing.lostMs,
      interruption: this.nextInterruption,
    };
    this.nextInterruption = undefined;
    return true;
  }

  private *tell(steps: Step[], cast: Cast): Activity {
    const { recorder } = this.world;
    for (const step of steps) {
      const run = { kind: step.kind, label: step.label, started: recorder.moment, ended: recorder.moment };
      if (step.kind !== 'checkpoint') recorder.log.steps.push(run);
      this.nextInterruption = step.anyMoment && this.interrupt(step.anyMoment);
      try {
        yield* activityOf(step, this.world, cast);
      } finally {
        run.ended = recorder.moment;
      }
    }
  }

  private interrupt(rule: AnyMoment): Interruption {
    if (this.interruptions.has(rule.name)) throw new Error(`Two steps may be cut short as "${rule.name}"`);
    const { recorder, variation } = this.world;
    const interruption = new Interruption(rule, recorder.history, departureOf(variation, 'moment', rule.name)?.moment);
    this.interruptions.set(rule.name, interruption);
    return interruption;
  }

  private finish(): false {
    this.isOver = true;
    this.story.return();
    return false;
  }
}
