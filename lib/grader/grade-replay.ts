import type { ReplayRuntime } from '../sandbox/traffic/replay.ts';
import { gradeLab } from './grade-lab.ts';
import type { LabModule } from './lab.ts';
import type { LabReport } from './report.ts';
import type { PlayOptions } from './story/play.ts';

/** Grades a run from its traffic. Hidden goals with a story of their own are left out, as that would need the source. */
export async function gradeReplay(
  { lab, hidden = [] }: LabModule,
  options: PlayOptions & { runtime: ReplayRuntime },
): Promise<LabReport> {
  const report = await gradeLab({ lab, hidden: hidden.filter(({ story }) => !story) }, options);
  const { refusal } = options.runtime;
  if (!refusal || report.limit || report.labFault) return report;
  return { ...report, passed: false, goals: [], refusal };
}
