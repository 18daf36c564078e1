import { stringify } from 'yaml';
import { parseYaml } from '@/lib/content/yaml.ts';
import { dataFor, gradeLab } from '@/lib/grader/grade-lab.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { labFileSchema } from '@/lib/lab-format/lab-file.ts';
import { readLab } from '@/lib/lab-format/read/lab.ts';

export const goalOf = (...checks) => [{ id: 'g', title: 'G', checks }];
export const arranging = (...actions) => ({ do: 'arrange', label: 'Set up', actions });

/** A sound lab, with these parts in place of its own. */
export const labWith = (parts = {}) => ({
  id: 'small',
  title: 'Small',
  brief: 'Do it.',
  story: [arranging({ do: 'declareQueue', queue: 'q' })],
  goals: goalOf({ check: 'exists', queue: 'q' }),
  ...parts,
});

export const textOf = (parts) => stringify(labWith(parts), { lineWidth: 0, aliasDuplicateObjects: false });
export const parseLab = (text) => parseYaml('lab.yaml', text, labFileSchema);

export function moduleOf(parts) {
  const { value, problems } = parseLab(textOf(parts));
  if (!value) throw new Error(problems[0].message);
  return readLab(value);
}

export const valuesOf = (data, seed = 1, variation = []) =>
  Object.fromEntries(dataFor(moduleOf({ data }).lab, seed, variation).values);

export const play = async (parts, files = {}) =>
  gradeLab(moduleOf(parts), { runtime: await loadRuntime(), files, seed: 1 });

/** The first problem, and the text of the line that it names. */
export function firstProblem(text) {
  const [problem] = parseLab(text).problems;
  return problem && { message: problem.message, at: text.split('\n')[problem.line - 1]?.trim() };
}
