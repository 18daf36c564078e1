// Plays the Python versions of labs and examples, as the server would.

import { labFileIn } from '../content/labs/lab-files.ts';
import { loadLab } from '../content/labs/load-lab.ts';
import { compileLesson } from '../content/mdx/compile.ts';
import { jobOf } from '../grader/example.ts';
import { findPika } from '../hosts/node/pika.ts';
import type { GraderPool } from '../hosts/pool/grader-pool.ts';
import { judgeExample } from './check-examples.ts';
import { type LabContext, playTrials } from './check-lab.ts';
import { error, type Place, type Remark, warning } from './remark.ts';
import { readSampleAnswers } from './sample-answers.ts';
import { pythonTrialsOf } from './trials.ts';

async function unplayable(place: Place): Promise<Remark[] | undefined> {
  const pika = await findPika();
  return 'off' in pika ? [warning(place, `This was not played. ${pika.off}`)] : undefined;
}

export async function checkPythonLab(dir: string, context: LabContext): Promise<Remark[]> {
  // Its faults are the JavaScript check's to report.
  const lab = await loadLab(dir, context.cacheDir).catch(() => undefined);
  if (!lab) return [];
  const place = { file: labFileIn(dir), line: 1 };
  if (lab.pythonMistake) return [error(place, lab.pythonMistake)];
  const { inPython } = await readSampleAnswers(dir);
  if (!lab.python) {
    return inPython.map((sample) =>
      error(sample, `\`${sample.name}\` is in Python, but there is no \`starter/python/\`.`),
    );
  }
  const off = await unplayable(place);
  if (off) return off;
  const { remarks, faults } = await playTrials(dir, lab, pythonTrialsOf(dir, lab.python, inPython), context);
  return [...remarks, ...faults];
}

export async function checkPythonExamples(file: string, pool: GraderPool): Promise<Remark[]> {
  const programs = (await compileLesson(file)).findings?.programs.filter(({ example }) => example.python) ?? [];
  const off = programs[0] && (await unplayable({ file, line: programs[0].line }));
  if (off) return off;
  const remarks: Remark[] = [];
  for (const program of programs) {
    const log = await pool.runPrograms(jobOf(program.example, 'python'));
    remarks.push(...judgeExample(file, program, log).map((one) => ({ ...one, message: `In Python: ${one.message}` })));
  }
  return remarks;
}
