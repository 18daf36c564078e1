import type { StepMoment } from '../explore/variation.ts';
import type { History } from '../history/history.ts';

/** Lets the grader cut a step short, so that the next one falls inside it. */
export interface AnyMoment {
  /** A clause for what then happens, such as "the broker crashes". */
  name: string;
  /** The usual play goes on as soon as this holds. Without it, the usual play has the whole step. */
  usually?: (history: History) => boolean;
  /** No play goes on before this holds. */
  after?: (history: History) => boolean;
}

/** Follows one step: notes each moment at which it could be cut, and says when the chosen one has come. */
export class Interruption {
  readonly moments: StepMoment[] = [];
  /** Where it was cut: how many events there were by then, and the one that the moment names. */
  cut?: { eventCount: number; event?: number };
  private readonly counts = new Map<string, number>();
  private seen: number;
  private hasBegun = false;

  constructor(
    readonly rule: AnyMoment,
    private readonly history: History,
    private readonly chosen?: StepMoment,
  ) {
    this.seen = history.events.length;
  }

  /** Called each time that the world has done one thing. What happens at once cannot be parted. */
  isDue(): boolean {
    const { history, rule, chosen } = this;
    if (this.hasBegun && history.events.length === this.seen) return false;
    if (!this.hasBegun) {
      this.seen = history.events.length;
      if (rule.after?.(history) === false) return false;
      this.hasBegun = true;
      this.moments.push('start');
      if (chosen === 'start') this.cut = { eventCount: this.seen, event: rule.after && this.seen - 1 };
    }
    for (const [index, { id, type, actor }] of history.events.slice(this.seen).entries()) {
      const count = (this.counts.get(`${type} ${actor}`) ?? 0) + 1;
      this.counts.set(`${type} ${actor}`, count);
      if (index === 0) this.moments.push({ type, actor, count });
      if (typeof chosen === 'object' && chosen.type === type && chosen.actor === actor && chosen.count === count) {
        this.cut = { eventCount: history.events.length, event: id };
      }
    }
    this.seen = history.events.length;
    return chosen === undefined ? (rule.usually?.(history) ?? false) : this.cut !== undefined;
  }
}
