// Measures a lab's strength: which mutants of its solution still pass.
import { join } from 'node:path';
import { z } from 'zod';
import { statOf } from '../content/files.ts';
import { starterIn } from '../content/labs/lab-files.ts';
import { importLab, type LoadedLab } from '../content/labs/load-lab.ts';
import { readYaml } from '../content/yaml.ts';
import type { GraderPool } from '../hosts/pool/grader-pool.ts';
import { textSchema } from '../quiz/schema.ts';
import { mutantsOf } from './mutations.ts';
import { asErrors, note, type Remark, warning } from './remark.ts';

export const harmlessSchema = z
  .record(z.string(), textSchema.describe('Why this mutant keeps every promise of the brief'))
  .nullable();

export const harmlessFileIn = (dir: string) => join(dir, 'attempts', 'harmless.yaml');

export async function checkStrength(
  dir: string,
  lab: LoadedLab,
  pool: Pick<GraderPool, 'grade'>,
  seed: number,
): Promise<Remark[]> {
  const file = harmlessFileIn(dir);
  const listed = statOf(file) && readYaml(file, harmlessSchema);
  if (listed?.problems.length) return asErrors(listed.problems);
  const harmless = Object.keys(listed?.value ?? {});

  const mutants = mutantsOf(lab.solution).filter((mutant) => !lab.outline.readOnly.includes(mutant.file));
  const grades = await Promise.all(
    mutants.map((mutant) => {
      const files = { ...lab.solution, [mutant.file]: mutant.source };
      return pool.grade({ lab, files, seed, explore: { until: 'any', shrinks: false } });
    }),
  );
  const survivors = mutants.filter((_, index) => grades[index]?.passed);
  // Stating its timing is how a lab claims to test a promise, and not one run.
  const remark = (await importLab(lab)).lab.timing ? warning : note;
  const unexplained = survivors
    .filter(({ id }) => !harmless.includes(id))
    .map(({ id, file: name, line, change }) => ({
      mutant: { id, change },
      ...remark(
        { file: join(statOf(join(dir, 'solution', name)) ? join(dir, 'solution') : starterIn(dir), name), line },
        `The solution still passes if it ${change}. Make the lab catch that, or say why it is harmless under "${id}" in \`attempts/harmless.yaml\`.`,
      ),
    }));
  const outdated = harmless
    .filter((id) => !survivors.some((survivor) => survivor.id === id))
    .map((id) => ({
      ...warning({ file, line: listed?.lineOf(id) ?? 1 }, `No mutant called "${id}" passes. Remove it from this list.`),
      outdated: id,
      inStudio: `The slip \`${id}\` is recorded as harmless, but it no longer passes.`,
    }));
  return [...unexplained, ...outdated];
}
