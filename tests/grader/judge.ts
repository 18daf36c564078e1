import { expect } from 'vitest';
import { gradeLab } from '../../lib/grader/grade-lab.ts';
import { goal } from '../../lib/grader/lab-api.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';

/** Plays the steps and judges one goal. `at` is the event that the result points at. */
export async function judge(steps, check, files = {}) {
  const lab = { id: 'x', title: 'X', brief: 'X', story: () => steps, goals: [goal('g', 'G', check)] };
  const report = await gradeLab({ lab }, { runtime: await loadRuntime(), files, seed: 1 });
  expect(report.labFault).toBeNull();
  return { ...report.goals[0], at: report.log.events[report.goals[0].event] };
}
