// Finds, for a mutant that still passes, a check that the solution meets and the mutant misses, by playing both.
import { join } from 'node:path';
import { bundleLab } from '../../../content/labs/bundle-lab.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import { sourceOfData } from '../../../content/labs/lab-source.ts';
import { loadLab } from '../../../content/labs/load-lab.ts';
import { readYaml } from '../../../content/yaml.ts';
import { labFileSchema, publicPartOf } from '../../../lab-format/lab-file.ts';
import { LIMITS } from '../../../lab-format/limits.ts';
import type { CheckEntry } from '../../../lab-format/schema/goals.ts';
import type { LabFile } from '../../../lab-format/schema/lab.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { canonical } from '../../../sync/is-same.ts';
import type { LabContext } from '../../check-lab.ts';
import { mutantsOf } from '../../mutations.ts';
import type { Catch, Remark } from '../../remark.ts';
import { DEFINITION } from './lab-files.ts';
import { likelyChecks } from './likely-checks.ts';

const MOST_MUTANTS = 10;
/** The solution and each mutant, as the lab is and on a slow disk. */
export const MOST_RUNS = 2 * (MOST_MUTANTS + 1);
/** Slower than a mutant's sleep. */
const SLOW = { networkMs: 20, diskMs: 500 };

/** The lab with each check as a goal of its own, less those that do not fit it. */
function withOnly(file: LabFile, checks: CheckEntry[]): LabFile | undefined {
  const goals = checks.map((check, index) => ({ id: `goal-${index}`, title: 'Trial', checks: [check] }));
  const { data, error } = labFileSchema.safeParse({ ...publicPartOf(file), goals });
  const fitting = checks.filter((_, at) => !error?.issues.some(({ path }) => path[0] === 'goals' && path[1] === at));
  return data ?? (fitting.length < checks.length ? withOnly(file, fitting) : undefined);
}

const subjectOf = (check: CheckEntry) => ('queue' in check ? `queue ${check.queue}` : check.program);

/** The first that is about the same queue or program. */
const goalFor = ({ goals }: LabFile, check: CheckEntry) =>
  Math.max(
    0,
    goals.findIndex(({ checks }) => checks.some((other) => subjectOf(other) === subjectOf(check))),
  );

export async function withCatches(dir: string, remarks: Remark[], context: LabContext): Promise<Remark[]> {
  const passing = remarks.flatMap(({ mutant }) => mutant?.id ?? []).slice(0, MOST_MUTANTS);
  const file = passing.length > 0 && !hasCode(dir) && readYaml(join(dir, DEFINITION), labFileSchema).value;
  if (!file) return remarks;
  const { pool, cacheDir, seeds } = context;
  const { starter, solution } = await loadLab(dir, cacheDir);
  const mutants = mutantsOf(solution).filter(({ id }) => passing.includes(id));
  const found = new Map<string, Catch>();

  for (const slower of file.timing ? [{}] : [{}, { timing: SLOW }]) {
    const wanted = mutants.filter(({ id }) => !found.has(id));
    const likely = wanted.flatMap((mutant) => likelyChecks(file, solution, mutant));
    const checks = [...new Map(likely.map((check) => [canonical(check), check])).values()].slice(0, LIMITS.goals);
    const trial = withOnly({ ...file, ...slower }, checks);
    if (!trial) break;
    const lab = { starter, serverModulePath: (await bundleLab(dir, sourceOfData(trial).serverEntry, cacheDir)).path };
    const checksThatAre = async (isMet: boolean, files: SourceFiles) => {
      const explore = { until: 'all' as const, shrinks: false };
      const { goals } = await pool.grade({ lab, files, seed: seeds[0] ?? 1, explore });
      return trial.goals.flatMap((goal) =>
        goals.some(({ id, met }) => id === goal.id && met === isMet) ? goal.checks : [],
      );
    };
    const fair = await checksThatAre(true, solution);
    for (const mutant of fair.length > 0 ? wanted : []) {
      const missed = await checksThatAre(false, { ...solution, [mutant.file]: mutant.source });
      const own = likelyChecks(file, solution, mutant).map(canonical);
      const check = missed.find((one) => fair.includes(one) && own.includes(canonical(one)));
      if (check) found.set(mutant.id, { goal: goalFor(file, check), check, ...slower });
    }
  }
  return remarks.map((remark) => {
    const { mutant } = remark;
    return mutant && found.has(mutant.id) ? { ...remark, mutant: { ...mutant, catch: found.get(mutant.id) } } : remark;
  });
}
