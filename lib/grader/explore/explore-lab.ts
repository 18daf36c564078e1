// Grades the promise: plays each story in the usual way, and then in every way that its plan lists.
import { failedBy, type GradeOptions, type Outcome, playEach, playScenario, type Scenario } from '../grade-lab.ts';
import type { Lab, LabModule } from '../lab.ts';
import { Random } from '../random-data.ts';
import type { Counterexample, LabReport } from '../report.ts';
import { describePlay } from './describe-play.ts';
import { planPlays, type Space } from './plan.ts';
import { shrink } from './shrink.ts';
import type { Variation } from './variation.ts';

/** A program that uses an allowance up more slowly than this is polling or retrying through a long wait, which is fair. */
const RUNAWAY_WITHIN_MS = 10_000;

/** `total` grows when a hidden story is reached, and `done` stands still while a counterexample is shrunk. */
export interface PlayProgress {
  done: number;
  total: number;
}

export interface ExploreOptions extends Omit<GradeOptions, 'variation'> {
  /** Stop once any goal has been missed, or all, which a score needs, or those with these ids. */
  until?: 'any' | 'all' | string[];
  /** False leaves a counterexample as it was found. */
  shrinks?: boolean;
  /** The report on the usual play, before any other is begun. */
  onUsual?: (report: LabReport) => void;
  /** Before each further play. */
  onPlay?: (progress: PlayProgress) => void;
}

/** Such a play says nothing about the answer, so it does not count. */
const isUndecided = ({ log: { limit, endedAt } }: Outcome) =>
  limit !== null && ['traffic', 'tasks', 'output'].includes(limit.name) && endedAt >= RUNAWAY_WITHIN_MS;

class Exploration {
  private readonly progress = { done: 1, total: 1 };

  constructor(
    private readonly lab: Lab,
    readonly report: LabReport,
    private readonly options: ExploreOptions,
  ) {}

  async explore(scenario: Scenario, usual: Outcome): Promise<void> {
    if (this.isSettled(scenario)) return;
    const space = await this.spaceOf(scenario, usual);
    const plan = planPlays(space, this.lab.plays ?? 0, new Random(this.options.seed));
    this.progress.total += plan.length;
    for (const variation of plan) {
      const outcome = await this.play(scenario, variation);
      this.report.plays = ++this.progress.done;
      while (this.newFailureIn(outcome)) await this.keepSmallest(scenario, space, variation, outcome);
      if (this.isSettled(scenario)) return;
    }
  }

  private play(scenario: Scenario, variation: Variation): Promise<Outcome> {
    this.options.onPlay?.({ ...this.progress });
    return playScenario(this.lab, scenario, { ...this.options, variation, onUpdate: undefined });
  }

  private async spaceOf(scenario: Scenario, usual: Outcome): Promise<Space> {
    const moments: Space['moments'] = new Map();
    for (const [name, seen] of usual.interruptions) {
      // The usual play may have left the step early, and seen only some of its moments.
      const whole = seen.rule.usually && (await this.play(scenario, [{ kind: 'moment', name, moment: 'end' }]));
      moments.set(name, [...(whole?.interruptions.get(name) ?? seen).moments, 'end']);
    }
    return { ranges: usual.ranges, moments, timing: this.lab.timing };
  }

  private isMissed(id: string): boolean {
    return this.report.goals.some((goal) => goal.id === id && !goal.met);
  }

  private isSettled({ goals }: Scenario): boolean {
    const { until = 'all' } = this.options;
    if (this.report.limit || goals.every(({ id }) => this.isMissed(id))) return true;
    if (until === 'any') return this.report.goals.some(({ met }) => !met);
    return until !== 'all' && goals.every(({ id }) => !until.includes(id) || this.isMissed(id));
  }

  /** A test for the first thing that is wrong in `outcome` and not yet in the report. */
  private newFailureIn(outcome: Outcome): ((other: Outcome) => boolean) | undefined {
    if (this.report.limit || isUndecided(outcome)) return undefined;
    if (outcome.log.limit) return (other) => other.log.limit !== null && !isUndecided(other);
    if (this.options.until === 'any' && this.report.goals.some(({ met }) => !met)) return undefined;
    const { id } = outcome.goals.find((goal) => !goal.met && !this.isMissed(goal.id)) ?? {};
    if (id === undefined) return undefined;
    return (other) => other.log.limit === null && other.goals.some((goal) => goal.id === id && !goal.met);
  }

  private async keepSmallest(scenario: Scenario, { ranges }: Space, found: Variation, failure: Outcome) {
    const showsIt = this.newFailureIn(failure);
    let outcome = failure;
    const fails = async (smaller: Variation) => {
      const other = await this.play(scenario, smaller);
      if (showsIt?.(other)) outcome = other;
      return outcome === other;
    };
    // Each play that runs into a limit is slow.
    const variation = this.options.shrinks === false || failure.log.limit ? found : await shrink(found, ranges, fails);
    const [cut] = variation.flatMap(
      (each) => (each.kind === 'moment' && outcome.interruptions.get(each.name)?.cut) || [],
    );
    this.keep(scenario, outcome, { variation, when: describePlay(variation, ranges, outcome), event: cut?.event });
  }

  private keep({ isHidden }: Scenario, { goals, log }: Outcome, play: Counterexample): void {
    const { report } = this;
    const misses = goals.filter((goal) => !goal.met && !this.isMissed(goal.id));
    const isFirstShown = report.goals.every(({ met, hidden }) => met || hidden);
    if (!isHidden && isFirstShown && (log.limit || misses.some(({ hidden }) => !hidden))) {
      Object.assign(report, { log, play });
      // Their events were the usual play's.
      for (const goal of report.goals) goal.event = undefined;
    }
    report.limit = log.limit && { ...log.limit, ...(!isHidden && { when: play.when }) };
    report.goals = report.goals.map((goal) => {
      const miss = misses.find(({ id }) => id === goal.id);
      return miss ? { ...miss, play: isHidden ? { ...play, isHidden } : play } : goal;
    });
    report.passed = false;
  }
}

/** The result follows from the lab, the runtime, the files and the seed. Only `isOverdue` can make it differ. */
export async function exploreLab(module: LabModule, options: ExploreOptions): Promise<LabReport> {
  const { lab } = module;
  const usual = new Map<Scenario, Outcome>();
  try {
    const report = { ...(await playEach(module, options, usual)), plays: 1 };
    options.onUsual?.(report);
    // A lab that was bundled before there were further plays, and assigned so, is graded as it was then.
    if (lab.plays === undefined) return report;
    const exploration = new Exploration(lab, { ...report, goals: report.goals.map((goal) => ({ ...goal })) }, options);
    for (const [scenario, outcome] of usual) await exploration.explore(scenario, outcome);
    return exploration.report;
  } catch (error) {
    return failedBy(error, options, [...usual.values()][0]);
  }
}
