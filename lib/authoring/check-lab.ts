import { basename, join } from 'node:path';
import { statOf } from '../content/files.ts';
import { LabError } from '../content/labs/lab-error.ts';
import { isDrill } from '../content/labs/lab-files.ts';
import { importLab, type LoadedLab, loadLab } from '../content/labs/load-lab.ts';
import { dataFor } from '../grader/grade-lab.ts';
import type { LabReport } from '../grader/report.ts';
import type { GraderPool } from '../hosts/pool/grader-pool.ts';
import { findFile } from '../sandbox/resolve.ts';
import { credentialRemarks } from './check-credentials.ts';
import { projectRemarks } from './check-projects.ts';
import { checkStrength, harmlessFileIn } from './check-strength.ts';
import { placeOf, placeOfFault, placeOfGoal } from './lab-fault.ts';
import { asErrors, error, type Remark, warning } from './remark.ts';
import { readSampleAnswers, type SampleAnswer } from './sample-answers.ts';
import { type Trial, trialsOf } from './trials.ts';

export interface CheckContext<Pool = GraderPool> {
  pool: Pool;
  /** Where labs are bundled to. */
  cacheDir: string;
  seeds: number[];
  /** Also grades the mutants of each solution. */
  withMutants?: boolean;
  /** For a server, whose own thread must never play a run to find where a lab went wrong. */
  onlyInPool?: boolean;
}

export type LabContext = CheckContext<Pick<GraderPool, 'runLab' | 'grade'>>;

function missedInstead({ key, misses: named = [] }: Trial, reports: LabReport[]): Pick<Remark, 'instead'> {
  const missed = reports.map(({ goals }) => goals.filter(({ met }) => !met).map(({ id }) => id));
  const misses = missed[0]?.filter((id) => missed.every((ids) => ids.includes(id))) ?? [];
  const meetsNamed = reports.some(({ goals }) => goals.some(({ id, met }) => met && named.includes(id)));
  return misses.length > 0 && meetsNamed ? { instead: { folder: key, misses } } : {};
}

/** One remark at most: the first seed that goes wrong, named only if some other seed does not. */
function judge(trial: Trial, reports: LabReport[]): Remark[] {
  const complaints = reports.flatMap((report) => {
    const text = report.labFault === null && trial.complaint(report);
    return text ? [{ text, seed: report.seed, log: report.log }] : [];
  });
  const [first] = complaints;
  if (!first) return [];
  const when = complaints.length < reports.length ? `, with seed ${first.seed},` : '';
  const [thrownAt] = first.log.programs.find((program) => program.file && program.error)?.error?.frames ?? [];
  const place = trial.folder && thrownAt && { file: join(trial.folder, thrownAt.file), line: thrownAt.line };
  const remark = error(place && statOf(place.file) ? place : trial, `${trial.subject}${when} ${first.text}`);
  return [{ ...remark, ...missedInstead(trial, reports) }];
}

function coverage(dir: string, samples: SampleAnswer[], reports: LabReport[]): Remark[] {
  const results = reports.flatMap(({ goals }) => goals);
  const neverMissed = [...new Set(results.map(({ id }) => id))].filter((id) =>
    results.every((goal) => goal.id !== id || goal.met),
  );
  const remarks = neverMissed.map((id) =>
    warning(
      placeOfGoal(dir, id),
      `Nothing misses the goal "${id}", so it may test nothing. Add a known mistake that does.`,
    ),
  );
  if (samples.some(({ misses }) => misses.length > 0)) return remarks;
  const advice = 'This lab has no known mistake. Add one to `attempts/`, and name it in `attempts/expected.yaml`.';
  const inStudio = 'This lab has no known mistake, so nothing shows that it catches one. Add one under Code.';
  return [{ ...warning(placeOf(dir, /\bgoals:/), advice), inStudio }, ...remarks];
}

/** A whole course's events would fill the memory, and no verdict needs them. */
const withoutEvents = (report: LabReport) => ({ ...report, log: { ...report.log, events: [], output: [] } });

async function missingPrograms(dir: string, lab: LoadedLab): Promise<Remark[]> {
  const { lab: definition } = await importLab(lab);
  const steps = definition.story(dataFor(definition, 1));
  const entries = steps.flatMap((step) => ('program' in step && 'entry' in step.program ? step.program.entry : []));
  const missing = [...new Set(entries)].filter((entry) => findFile(lab.solution, entry) === undefined);
  return missing.map((entry) =>
    error(
      placeOf(dir, new RegExp(`((run|start)\\(\\s*['"]|program: ['"]?)${entry.replace(/\W/g, '.')}(?![\\w-])`)),
      `The story runs \`${entry}\`, but the lab's files are ${Object.keys(lab.solution).join(', ')}.`,
    ),
  );
}

/** A known mistake needs no more plays than it takes to miss what it should. */
const exploring = ({ misses = [] }: Trial) =>
  misses.length > 0
    ? ({ until: misses, shrinks: false, other: 'tell' } as const)
    : ({ until: 'any', other: 'tell' } as const);

export async function playTrials(dir: string, lab: LoadedLab, trials: Trial[], context: LabContext) {
  const { pool, seeds, onlyInPool } = context;
  const played = await Promise.all(
    trials.map(async (trial) => {
      const request = { lab, files: trial.files, language: trial.language, explore: exploring(trial) };
      const reports = await Promise.all(seeds.map((seed) => pool.runLab({ ...request, seed }).then(withoutEvents)));
      return { trial, reports };
    }),
  );
  const faults = new Map<string, Remark>();
  for (const { trial, reports } of played) {
    for (const { labFault, seed } of reports) {
      if (labFault === null || faults.has(labFault)) continue;
      const message = `${trial.subject}, with seed ${seed}, made the lab's own code fail: ${labFault}`;
      // A fault is placed by playing it again in this thread, which has no Python.
      const place =
        trial.language || onlyInPool ? placeOf(dir, /\bstory:/) : await placeOfFault(dir, lab, trial.files, seed);
      faults.set(labFault, error(place, message));
    }
  }
  return {
    remarks: played.flatMap(({ trial, reports }) => judge(trial, reports)),
    faults: [...faults.values()],
    reports: played.flatMap(({ reports }) => reports),
  };
}

async function playLab(dir: string, lab: LoadedLab, context: LabContext): Promise<Remark[]> {
  const { pool, seeds } = context;
  // Drills share their system and goals, so one of them can measure the strength of all.
  const measuresGoals = !isDrill(dir) || statOf(harmlessFileIn(dir)) !== undefined;
  const withMutants = context.withMutants && measuresGoals;
  const { samples, remarks: unread } = await readSampleAnswers(dir);
  const trials = trialsOf(dir, lab, samples).filter(({ key }) => measuresGoals || key !== 'empty');
  const { remarks, faults, reports } = await playTrials(dir, lab, trials, context);
  // Coverage means little while some answers could not be read or judged.
  if (unread.length > 0 || faults.length > 0) return [...unread, ...remarks, ...faults];
  const strength = withMutants && remarks.length === 0 ? await checkStrength(dir, lab, pool, seeds[0] ?? 1) : [];
  // For the same reason, a goal need not be missed in every drill.
  return [...remarks, ...coverage(dir, samples, isDrill(dir) ? [] : reports), ...strength];
}

/** Loads the lab in `dir`, and grades every answer that it ships with, under each seed. */
export async function checkLab(dir: string, context: LabContext): Promise<Remark[]> {
  const credentials = credentialRemarks(dir);
  if (credentials.length > 0) return credentials;
  let lab: LoadedLab;
  try {
    lab = await loadLab(dir, context.cacheDir);
  } catch (cause) {
    if (cause instanceof LabError) return asErrors(cause.problems);
    throw cause;
  }
  const { id } = lab.outline;
  const misnamed = error(
    placeOf(dir, /\bid:/),
    `The id is "${id}", but the folder is \`${basename(dir)}\`. Make them the same.`,
  );
  const missing = await missingPrograms(dir, lab);
  return [
    ...(id === basename(dir) ? [] : [misnamed]),
    ...missing,
    ...(await projectRemarks(dir, lab.outline.roles)),
    ...(missing.length === 0 ? await playLab(dir, lab, context) : []),
  ];
}
