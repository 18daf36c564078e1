import type { SourceFiles } from '../sandbox/source.ts';
import { combine } from './goals/finding.ts';
import type { Evidence, Goal } from './goals/goal.ts';
import { Inquiry } from './goals/inquiry.ts';
import { ProgramChecks } from './goals/program-checks.ts';
import { QueueChecks } from './goals/queue-checks.ts';
import type { Lab, LabModule } from './lab.ts';
import { Random } from './random-data.ts';
import type { GoalResult, LabReport } from './report.ts';
import { emptyLog } from './run-log.ts';
import { type Played, type PlayOptions, playStory } from './story/play.ts';

export const dataFor = (lab: Lab, seed: number): object => lab.data?.(new Random(seed)) ?? {};

function judge(goals: Goal<object>[], data: object, played: Played): GoalResult[] {
  const inquiry = new Inquiry(played);
  const evidence: Evidence = {
    queue: (name) => new QueueChecks(inquiry, name),
    program: (name) => new ProgramChecks(inquiry, name),
    history: played.history,
  };
  return goals.map((define) => {
    const goal = define();
    const findings = [goal.judge({ ...data, ...evidence })].flat();
    if (findings.length === 0 || findings.some((finding) => typeof finding?.met !== 'boolean')) {
      throw new Error(`The goal "${goal.id}" must return a finding, or a list of them`);
    }
    return { id: goal.id, title: goal.title, ...combine(findings) };
  });
}

interface GradeOptions extends PlayOptions {
  /** Gets what the lab's own code threw, of which the report has only the message. */
  onLabFault?: (error: unknown) => void;
}

/** The result follows from the lab, the runtime, the files and the seed. Only `isOverdue` can make it differ. */
export async function gradeLab({ lab, hidden = [] }: LabModule, options: GradeOptions): Promise<LabReport> {
  const { seed } = options;
  const report: LabReport = { passed: false, seed, goals: [], labFault: null, limit: null, log: emptyLog() };
  const setting = { ...options, nodes: lab.nodes, release: lab.release };
  try {
    const data = dataFor(lab, seed);
    const played = await playStory(lab.story(data), setting);
    report.log = played.log;
    report.limit = played.log.limit;
    report.goals = judge(lab.goals, data, played);
    for (const { story, goals } of hidden) {
      const run: Played =
        story && !report.limit ? await playStory(story(data), { ...setting, onUpdate: undefined }) : played;
      report.limit ??= run.log.limit;
      report.goals.push(...judge(goals, data, run).map((result) => ({ ...result, event: undefined, hidden: true })));
    }
    report.passed = report.limit === null && report.goals.every((goal) => goal.met);
  } catch (error) {
    options.onLabFault?.(error);
    report.labFault = error instanceof Error ? error.message : String(error);
  }
  return report;
}

/** The files that the story puts beside the student's programs. Where two steps use one name, the first is shown. */
export function labInputs(lab: Lab, seed: number): SourceFiles {
  const inputs = lab
    .story(dataFor(lab, seed))
    .map((step) => ('program' in step && 'files' in step.program ? step.program.files : {}));
  return Object.assign({}, ...inputs.reverse());
}
