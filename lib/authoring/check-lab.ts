import { basename, join } from 'node:path';
import { lineAt, readText } from '../content/files.ts';
import { LabError } from '../content/labs/lab-error.ts';
import { type LoadedLab, loadLab } from '../content/labs/load-lab.ts';
import type { LabReport } from '../grader/report.ts';
import type { GraderPool } from '../hosts/pool/grader-pool.ts';
import type { SourceFiles } from '../sandbox/source.ts';
import { type Attempt, readAttempts } from './attempts.ts';
import { error, type Place, type Remark, warning } from './remark.ts';
import { shouldFail, shouldMiss, shouldPass } from './verdicts.ts';

export interface Bench {
  pool: GraderPool;
  /** Where labs are bundled to. */
  cacheDir: string;
  seeds: number[];
}

/** An answer, and what should come of it. */
interface Trial extends Place {
  subject: string;
  files: SourceFiles;
  complaint(report: LabReport): string | undefined;
}

/** The lab's code is bundled, so a remark is placed by searching its source. */
function placeOf(dir: string, pattern: RegExp): Place {
  for (const file of [join(dir, 'lab.ts'), join(dir, 'hidden.ts')]) {
    const text = readText(file).value ?? '';
    const offset = text.search(pattern);
    if (offset >= 0) return { file, line: lineAt(text, offset) };
  }
  return { file: join(dir, 'lab.ts'), line: 1 };
}

const isProgram = (file: string) => /\.[cm]?[jt]s$/.test(file);

function trialsOf(dir: string, { starter, solution }: LoadedLab, attempts: Attempt[]): Trial[] {
  const changed = Object.keys(solution).find((file) => solution[file] !== starter[file]);
  const programs = Object.keys(starter).filter(isProgram);
  const inFolder = (part: string, file: string | undefined) => ({
    file: join(dir, file ? join(part, file) : 'lab.ts'),
    line: 1,
  });
  const empty = Object.fromEntries(programs.map((file) => [file, '']));
  return [
    { ...inFolder('solution', changed), subject: 'The solution', files: solution, complaint: shouldPass },
    { ...inFolder('starter', programs[0]), subject: 'The starter', files: starter, complaint: shouldFail },
    { ...placeOf(dir, /\bgoals:/), subject: 'An empty program', files: empty, complaint: shouldFail },
    ...attempts.map((attempt) => ({
      ...attempt,
      subject: `\`${attempt.name}\``,
      complaint: attempt.misses.length === 0 ? shouldPass : (report: LabReport) => shouldMiss(attempt, report),
    })),
  ];
}

/** One remark at most: the first seed that goes wrong, named only if some other seed does not. */
function judge(trial: Trial, reports: LabReport[]): Remark[] {
  const complaints = reports.flatMap((report) => {
    const text = report.labFault === null && trial.complaint(report);
    return text ? [{ text, seed: report.seed }] : [];
  });
  const [first] = complaints;
  if (!first) return [];
  const when = complaints.length < reports.length ? `, with seed ${first.seed},` : '';
  return [error(trial, `${trial.subject}${when} ${first.text}`)];
}

function coverage(dir: string, attempts: Attempt[], reports: LabReport[]): Remark[] {
  const results = reports.flatMap(({ goals }) => goals);
  const neverMissed = [...new Set(results.map(({ id }) => id))].filter((id) =>
    results.every((goal) => goal.id !== id || goal.met),
  );
  const remarks = neverMissed.map((id) =>
    warning(
      placeOf(dir, new RegExp(`goal\\(\\s*['"\`]${id}['"\`]`)),
      `Nothing misses the goal "${id}", so it may test nothing. Add a known mistake that does.`,
    ),
  );
  if (attempts.some(({ misses }) => misses.length > 0)) return remarks;
  const advice = 'This lab has no known mistake. Add one to `attempts/`, and name it in `attempts/expected.yaml`.';
  return [warning(placeOf(dir, /\bgoals:/), advice), ...remarks];
}

async function playLab(dir: string, lab: LoadedLab, { pool, seeds }: Bench): Promise<Remark[]> {
  const { attempts, remarks: unread } = await readAttempts(dir);
  const played = await Promise.all(
    trialsOf(dir, lab, attempts).map(async (trial) => ({
      trial,
      reports: await Promise.all(seeds.map((seed) => pool.runLab({ lab, files: trial.files, seed }))),
    })),
  );
  const remarks = [...unread, ...played.flatMap(({ trial, reports }) => judge(trial, reports))];
  const faults = new Map<string, Remark>();
  for (const { trial, reports } of played) {
    for (const { labFault, seed } of reports) {
      if (labFault === null || faults.has(labFault)) continue;
      const message = `${trial.subject}, with seed ${seed}, made the lab's own code fail: ${labFault}`;
      faults.set(labFault, error(placeOf(dir, /\bgoals:/), message));
    }
  }
  // Coverage means little while some answers could not be read or judged.
  if (unread.length > 0 || faults.size > 0) return [...remarks, ...faults.values()];
  const reports = played.flatMap((trial) => trial.reports);
  return [...remarks, ...coverage(dir, attempts, reports)];
}

/** Loads the lab in `dir`, and grades every answer that it ships with, under each seed. */
export async function checkLab(dir: string, bench: Bench): Promise<Remark[]> {
  let lab: LoadedLab;
  try {
    lab = await loadLab(dir, bench.cacheDir);
  } catch (cause) {
    if (cause instanceof LabError) return [error(cause, cause.problem)];
    throw cause;
  }
  const { id } = lab.outline;
  const misnamed = error(
    placeOf(dir, /\bid:/),
    `The id is "${id}", but the folder is \`${basename(dir)}\`. Make them the same.`,
  );
  return [...(id === basename(dir) ? [] : [misnamed]), ...(await playLab(dir, lab, bench))];
}
