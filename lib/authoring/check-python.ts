// Plays the Python versions of labs and examples as a browser and the server would: run, then replayed.
import { join } from 'node:path';
import { statOf } from '../content/files.ts';
import { loadLab } from '../content/labs/load-lab.ts';
import { loadPythonVersion } from '../content/labs/python-version.ts';
import { compileLesson } from '../content/mdx/compile.ts';
import { jobOf } from '../grader/example.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { findPika } from '../hosts/node/pika.ts';
import { type GraderPool, labJob } from '../hosts/pool/grader-pool.ts';
import type { SourceFiles } from '../sandbox/source.ts';
import { readTranscript } from '../sandbox/traffic/transcript.ts';
import { judgeExample } from './check-examples.ts';
import type { CheckContext } from './check-lab.ts';
import { error, type Place, type Remark, warning } from './remark.ts';
import { shouldFail, shouldPass } from './verdicts.ts';

async function unplayable(place: Place): Promise<Remark[] | undefined> {
  const pika = await findPika();
  return 'off' in pika ? [warning(place, `This was not played. ${pika.off}`)] : undefined;
}

async function playLab(dir: string, { pool, cacheDir, seeds }: CheckContext): Promise<Remark[]> {
  // Its faults are the JavaScript check's to report.
  const lab = await loadLab(dir, cacheDir).catch(() => undefined);
  const python = lab && (await loadPythonVersion(dir, lab));
  if (!lab || !python) return [];
  const faultOf = async (files: SourceFiles, seed: number, judge: typeof shouldPass) => {
    const request = { lab: { ...lab, starter: {} }, files, seed };
    const transcript = readTranscript(JSON.stringify(await pool.record(labJob(request))));
    if (typeof transcript === 'string') return `cannot be checked by the server. ${transcript}`;
    const report = await pool.runLab({ ...request, transcript });
    return report.refusal ? `does not replay. ${report.refusal}` : judge(report);
  };
  const remarks: Remark[] = [];
  const trials = [
    { part: 'starter', judge: shouldFail, seeds: seeds.slice(0, 1) },
    { part: 'solution', judge: shouldPass, seeds },
  ] as const;
  for (const { part, judge, seeds: tried } of trials) {
    for (const seed of tried) {
      const fault = await faultOf(python[part], seed, judge);
      if (!fault) continue;
      const main = Object.keys(python[part]).find((name) => name.endsWith('.py')) ?? '';
      const place = { file: join(dir, part, 'python', main), line: 1 };
      remarks.push(error(place, `With seed ${seed}, the Python ${part} ${fault}`));
      break;
    }
  }
  return remarks;
}

export async function checkPythonLab(dir: string, context: CheckContext): Promise<Remark[]> {
  if (!statOf(join(dir, 'starter', 'python'))) return [];
  const place = { file: join(dir, 'lab.ts'), line: 1 };
  try {
    return (await unplayable(place)) ?? (await playLab(dir, context));
  } catch (cause) {
    if (cause instanceof InputError) return [error(place, cause.message)];
    throw cause;
  }
}

export async function checkPythonExamples(file: string, pool: GraderPool): Promise<Remark[]> {
  const programs = (await compileLesson(file)).findings?.programs.filter(({ example }) => example.python) ?? [];
  const off = programs[0] && (await unplayable({ file, line: programs[0].line }));
  if (off) return off;
  const remarks: Remark[] = [];
  for (const program of programs) {
    const job = jobOf(program.example, 'python');
    const log = await pool.runPrograms({ ...job, transcript: await pool.record({ kind: 'programs', ...job }) });
    remarks.push(...judgeExample(file, program, log).map((one) => ({ ...one, message: `In Python: ${one.message}` })));
  }
  return remarks;
}
