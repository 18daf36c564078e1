import { brokerStateAt } from '../grader/history/broker-state.ts';
import type { CopyRecord } from '../grader/history/records.ts';
import { calculate } from '../lab-format/formula/evaluate.ts';
import { Scope } from '../lab-format/formula/scope.ts';
import { LabMistake, placed, shown } from '../lab-format/mistake.ts';
import { Fields } from '../lab-format/read/fields.ts';
import { type Moment, measuresAt } from './run/measures.ts';
import { Run, SETTLE_MS } from './run/run.ts';
import { perform } from './run/steps.ts';
import { fixedPartOf } from './run/topology.ts';
import type { Setting } from './schema/controls.ts';
import type { Figure } from './schema/figure.ts';
import { accepts, firstSettings, PACE, type Settings } from './settings.ts';

/** What a reader does to a figure. `advance` is in real time. */
export type Input =
  | { kind: 'advance'; realMs: number }
  | { kind: 'set'; control: string; to: Setting }
  | { kind: 'press'; control: string }
  | { kind: 'press-node'; node: number }
  | { kind: 'open'; copy: number | null }
  | { kind: 'start-over' };

export function numberIn(f: Fields<{ value: string | number }>): number {
  return placed([...f.path, 'value'], () => {
    const value = calculate(String(f.entry.value), f.scope);
    if (typeof value !== 'number') throw f.mistake('value', `must be a number, and is ${shown(value)}`);
    return value;
  });
}

/** A figure in a reader's hands: its settings, its goals and the broker that is running now. */
export class Simulation {
  settings: Settings;
  run!: Run;
  /** Why the broker that runs now replaced the one before. */
  startedBecause: 'asked' | 'changed' | 'full' = 'asked';
  opened: CopyRecord | undefined;
  readonly met: boolean[];
  /** For each plot, for each of its lines, the latest samples. */
  samples: number[][][] = [];
  /** The latest formula that could not be worked out. The figure goes on without it. */
  mistake: LabMistake | undefined;
  /** When the reader last did something. */
  touchedAt = 0;
  private holdingSince: (number | undefined)[] = [];
  private fixedPart = '';
  private nextSampleAt = 0;

  constructor(readonly figure: Figure) {
    this.settings = firstSettings(figure);
    this.met = figure.challenge.goals.map(() => false);
    this.startAfresh('asked');
  }

  readonly fields = (): Fields<Figure> =>
    new Fields(this.figure, new Scope(new Map(Object.entries(this.settings))), [], this.figure);

  get moment(): Moment {
    return { run: this.run, state: brokerStateAt(this.run.history), opened: this.opened };
  }

  measured(moment: Moment): Fields<Figure> {
    return this.fields().with(measuresAt(moment));
  }

  take(input: Input): void {
    if (input.kind === 'advance') {
      this.advance(Math.round(input.realMs * this.run.speed));
      return;
    }
    this.mistake = undefined;
    this.guarded(() => this.act(input));
    this.touchedAt = this.run.world.now;
    // So that a figure whose clock is paused still answers.
    this.advance(SETTLE_MS);
    this.guarded(() => this.judge(this.measured(this.moment)));
  }

  private act(input: Exclude<Input, { kind: 'advance' }>): void {
    const { broker } = this.run.world;
    if (input.kind === 'set') this.set(input.control, input.to);
    else if (input.kind === 'press') this.press(input.control);
    else if (input.kind === 'open') this.opened = this.run.history.copies.get(input.copy ?? 0);
    else if (input.kind === 'start-over') this.startAfresh('asked');
    else if (broker.isRunning(input.node)) broker.killNode(input.node);
    else broker.startNode(input.node);
  }

  private set(name: string, value: Setting): void {
    const control = this.figure.controls?.find((one) => one.name === name);
    if (!control || control.is === 'button' || !accepts(control, value) || value === this.settings[name]) return;
    this.settings = { ...this.settings, [name]: value };
    if (control.restarts || fixedPartOf(this.fields()) !== this.fixedPart) this.startAfresh('changed');
    else this.run.adjust();
  }

  private press(name: string): void {
    const button = this.fields()
      .entries('controls')
      .find(({ entry }) => entry.name === name);
    if (button?.entry.is !== 'button') return;
    this.settings = { ...this.settings, [name]: Number(this.settings[name]) + 1 };
    perform(this.run, (button as Fields<typeof button.entry>).repeated('steps'));
  }

  /** Goals that have been met stay met, since comparing two brokers is often the challenge. */
  private startAfresh(because: Simulation['startedBecause']): void {
    const { controls = [], plots = [] } = this.figure;
    const presses = controls.filter(({ is }) => is === 'button').map(({ name }) => [name, 0]);
    this.settings = { ...this.settings, ...Object.fromEntries(presses) };
    this.run = new Run(this.fields);
    this.startedBecause = because;
    this.opened = undefined;
    this.holdingSince = [];
    this.samples = plots.map(({ lines }) => lines.map(() => []));
    this.guarded(() => {
      this.fixedPart = fixedPartOf(this.fields());
      this.run.begin();
    });
    this.nextSampleAt = this.run.world.now;
  }

  /** Goals are judged at fixed moments, so that how time is cut up makes no difference. */
  private advance(durationMs: number): void {
    const { run } = this;
    const endAt = run.world.now + durationMs;
    while (this.nextSampleAt <= endAt && !run.isFull) {
      this.runTo(this.nextSampleAt);
      this.nextSampleAt += PACE.sampleMs * run.speed;
      this.guarded(() => this.sample());
    }
    this.runTo(endAt);
    if (run.isFull) this.startAfresh('full');
  }

  private runTo(atMs: number): void {
    while (!this.guarded(() => this.run.runTo(atMs)));
  }

  private sample(): void {
    const f = this.measured(this.moment);
    this.judge(f);
    this.samples = f.entries('plots').map((plot, at) =>
      plot.entries('lines').map((line, index) => {
        const earlier = this.samples[at]?.[index] ?? [];
        return [...earlier.slice(-PACE.plotMs / PACE.sampleMs), numberIn(line)];
      }),
    );
  }

  private judge(f: Fields<Figure>): void {
    const challenge = f.inner('challenge');
    const { now } = this.run.world;
    for (const [index, goal] of challenge.entries('goals').entries()) {
      if (this.met[index]) continue;
      const since = goal.holds('when') ? (this.holdingSince[index] ?? now) : undefined;
      this.holdingSince[index] = since;
      this.met[index] = since !== undefined && now - since >= (goal.duration('for') ?? 0);
      if (challenge.entry.inOrder && !this.met[index]) return;
    }
  }

  /** False if it stopped at a mistake. */
  private guarded(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof LabMistake)) throw error;
      this.mistake = error;
      return false;
    }
  }
}
