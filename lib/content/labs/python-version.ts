import { join } from 'node:path';
import { completeAnswer } from '../../grader/answer-files.ts';
import type { LabOutline } from '../../grader/report.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import { findPythonFile } from '../../sandbox/resolve.ts';
import type { Language, SourceFiles } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { statOf } from '../files.ts';

/** What a lab has for each of its languages. */
export interface LanguageVersion {
  outline: LabOutline;
  starter: SourceFiles;
  /** Whole: laid over the starter. */
  solution: SourceFiles;
}

const withoutJavaScript = (files: SourceFiles) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !isProgramFile(name)));

export const hasPrograms = ({ starter }: LanguageVersion) => Object.keys(starter).some(isProgramFile);

/** Of an answer in a folder. One that has programs in both is JavaScript. */
export function languageOf(files: SourceFiles): Language {
  const names = Object.keys(files);
  return names.some((name) => name.endsWith('.py')) && !names.some(isProgramFile) ? 'python' : 'javascript';
}

/** The outline, with the name of each file that has a Python twin replaced by the twin's. */
function renamed({ outline, starter }: LanguageVersion, python: SourceFiles): LabOutline {
  const twinOf = (name: string) => (Object.hasOwn(starter, name) && findPythonFile(python, name)) || name;
  return JSON.parse(JSON.stringify(outline), (_key, value) =>
    typeof value === 'string' ? value.replace(/[\w/-]+\.[cm]?[jt]s\b/g, twinOf) : value,
  );
}

/** The `python` folder in a starter, solution or sample answer, with those of its other `files` that are no program. */
export async function pythonTwinOf(folder: string, files: SourceFiles): Promise<SourceFiles | undefined> {
  const own = join(folder, 'python');
  return statOf(own) ? { ...withoutJavaScript(files), ...(await readSourceFolder(own)) } : undefined;
}

/** A mistake in the Python version leaves the lab working in JavaScript. */
export async function readPythonVersion(
  dir: string,
  lab: LanguageVersion,
): Promise<{ python?: LanguageVersion; pythonMistake?: string }> {
  try {
    const starter = await pythonTwinOf(join(dir, 'starter'), lab.starter);
    if (!starter) return {};
    const changed = (await pythonTwinOf(join(dir, 'solution'), lab.solution)) ?? withoutJavaScript(lab.solution);
    const solution = completeAnswer(starter, lab.outline.readOnly, changed);
    return { python: { outline: renamed(lab, starter), starter, solution } };
  } catch (error) {
    if (error instanceof Refusal) return { pythonMistake: error.message };
    throw error;
  }
}
