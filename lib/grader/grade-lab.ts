import type { SourceFiles } from '../sandbox/source.ts';
import { ledBySlip } from './explain/message-slips.ts';
import type { SharedPlays } from './explore/shared-plays.ts';
import { departureOf, type Variation } from './explore/variation.ts';
import { type Range, Vary } from './explore/vary.ts';
import { combine, NOT_REACHED } from './goals/finding.ts';
import type { Evidence, GoalDefinition } from './goals/goal.ts';
import { Inquiry } from './goals/inquiry.ts';
import { ProgramChecks } from './goals/program-checks.ts';
import { QueueChecks } from './goals/queue-checks.ts';
import { type HiddenGoals, type Lab, type LabModule, settingOf } from './lab.ts';
import { Random } from './random-data.ts';
import type { GoalResult, LabReport } from './report.ts';
import { emptyLog } from './run-log.ts';
import { type Played, type PlayOptions, playStory } from './story/play.ts';

/** The data of one play, and what the lab lets vary in it. */
export function drawData(lab: Lab, seed: number, variation: Variation) {
  const vary = new Vary(variation);
  const data = lab.data?.(new Random(departureOf(variation, 'data')?.seed ?? seed), vary) ?? {};
  return { data, ranges: vary.ranges };
}

export const dataFor = (lab: Lab, seed: number, variation: Variation = []): object =>
  drawData(lab, seed, variation).data;

type ScenarioGoal = GoalDefinition<object> & { hidden?: boolean };

/** A story, and the goals that are judged on it. */
export interface Scenario {
  story: Lab['story'];
  goals: ScenarioGoal[];
  isHidden: boolean;
}

/** The lab's own story first. */
export function scenariosOf({ lab, hidden = [] }: LabModule): Scenario[] {
  const hiddenGoals = ({ goals }: HiddenGoals) => goals.map((define) => ({ ...define(), hidden: true }));
  const goals = [...lab.goals.map((define) => define()), ...hidden.filter(({ story }) => !story).flatMap(hiddenGoals)];
  const others = hidden.flatMap((set) =>
    set.story ? { story: set.story, goals: hiddenGoals(set), isHidden: true } : [],
  );
  return [{ story: lab.story, goals, isHidden: false }, ...others];
}

function judge(goals: ScenarioGoal[], data: object, played: Played): GoalResult[] {
  return goals.map(({ id, title, judge: findingsOf, hidden }) => {
    let needsTheEnd = false;
    const inquiry = new Inquiry(played, () => {
      needsTheEnd = true;
    });
    const evidence: Evidence = {
      ...data,
      queue: (name) => new QueueChecks(inquiry, name),
      program: (name) => new ProgramChecks(inquiry, name),
      get history() {
        return inquiry.history;
      },
    };
    const findings = [findingsOf(evidence)].flat();
    if (findings.length === 0 || findings.some((finding) => typeof finding?.met !== 'boolean')) {
      throw new Error(`The goal "${id}" must return a finding, or a list of them`);
    }
    const finding = combine(findings);
    // What the rest of the story would have shown is unknown.
    const isUnreached = finding.met && needsTheEnd && played.log.limit !== null;
    return {
      id,
      title,
      ...(isUnreached ? NOT_REACHED : finding),
      ...(hidden && { event: undefined, hidden }),
    };
  });
}

export interface GradeOptions extends PlayOptions {
  /** Gets what the lab's own code threw, of which the report has only the message. */
  onLabFault?: (error: unknown) => void;
  /** In place of the lab's own. */
  release?: PlayOptions['release'];
  shared?: SharedPlays;
}

export interface Outcome extends Played {
  goals: GoalResult[];
  ranges: Range[];
}

export async function playScenario(lab: Lab, scenario: Scenario, options: GradeOptions): Promise<Outcome> {
  const { seed, files, shared, variation = [], release = lab.release } = options;
  const known = shared?.find(scenario, variation);
  if (known) return known;
  const { data, ranges } = drawData(lab, seed, variation);
  const played = await playStory(scenario.story(data), { ...options, ...settingOf(lab), release });
  const outcome = { ...played, goals: ledBySlip(judge(scenario.goals, data, played), files), ranges };
  shared?.add(scenario, variation, outcome);
  return outcome;
}

/** One outcome of each scenario, as a report. After a limit, a story that was not played has its goals missed. */
function merged({ lab, hidden = [] }: LabModule, seed: number, outcomes: Outcome[]): LabReport {
  const results = outcomes.flatMap(({ goals }) => goals);
  const goals = [lab, ...hidden]
    .flatMap((set) => set.goals.map((define) => define()))
    .map(({ id, title }) => results.find((goal) => goal.id === id) ?? { id, title, ...NOT_REACHED, hidden: true });
  const limit = outcomes.find(({ log }) => log.limit)?.log.limit ?? null;
  const passed = limit === null && goals.every(({ met }) => met);
  return { passed, seed, goals, labFault: null, limit, log: outcomes[0]?.log ?? emptyLog() };
}

export function failedBy(error: unknown, { seed, onLabFault }: GradeOptions, played?: Played): LabReport {
  onLabFault?.(error);
  const labFault = error instanceof Error ? error.message : String(error);
  return { passed: false, seed, goals: [], labFault, limit: null, log: played?.log ?? emptyLog() };
}

/** Plays each story once, and stops at a limit. `outcomes` fills as it goes. */
export async function playEach(module: LabModule, options: GradeOptions, outcomes: Map<Scenario, Outcome>) {
  for (const scenario of scenariosOf(module)) {
    const onUpdate = scenario.isHidden ? undefined : options.onUpdate;
    const outcome = await playScenario(module.lab, scenario, { ...options, onUpdate });
    outcomes.set(scenario, outcome);
    if (outcome.log.limit) break;
  }
  const { seed, release = module.lab.release } = options;
  const report = merged(module, seed, [...outcomes.values()]);
  return module.lab.alsoOn || release !== module.lab.release ? { ...report, release } : report;
}

/** Judges one play: the usual one, unless a `variation` is given. A grade needs `exploreLab`. */
export function gradeLab(module: LabModule, options: GradeOptions): Promise<LabReport> {
  const outcomes = new Map<Scenario, Outcome>();
  return playEach(module, options, outcomes).catch((error) => failedBy(error, options, [...outcomes.values()][0]));
}

/** The files that the story puts beside the student's programs. Where two steps use one name, the first is shown. */
export function labInputs(lab: Lab, seed: number, variation?: Variation): SourceFiles {
  const inputs = lab
    .story(dataFor(lab, seed, variation))
    .map((step) => ('program' in step && 'files' in step.program ? step.program.files : {}));
  return Object.assign({}, ...inputs.reverse());
}
