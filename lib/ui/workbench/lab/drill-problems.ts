import type { Problem } from '../../../grader/explain/problems.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import type { LabRun } from './use-lab-run.ts';

/** Only limits, and what went wrong on a line that the learner wrote. The rest would explain the drill's own fault. */
export function drillProblems({ files, shown }: Pick<LabRun, 'files' | 'shown'>, starter: SourceFiles): Problem[] {
  const linesOf = (text = '') => text.split('\n').map((line) => line.trim());
  return shown.problems.filter(({ kind, site }) => {
    if (kind === 'limit' || !site) return kind === 'limit' || kind === 'error';
    return !linesOf(starter[site.file]).includes(linesOf(files[site.file])[site.line - 1] ?? '');
  });
}
