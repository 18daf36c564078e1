import { join } from 'node:path';
import { completeAnswer } from '../../grader/answer-files.ts';
import type { LabOutline } from '../../grader/report.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import { findPythonFile } from '../../sandbox/resolve.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { statOf } from '../files.ts';
import type { LoadedLab } from './load-lab.ts';

export interface PythonVersion {
  outline: LabOutline;
  starter: SourceFiles;
  solution: SourceFiles;
}

const withoutJavaScript = (files: SourceFiles) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !isProgramFile(name)));

export const hasPrograms = ({ starter }: LoadedLab) => Object.keys(starter).some(isProgramFile);

/** The outline, with the name of each file that has a Python twin replaced by the twin's. */
function renamed({ outline, starter }: LoadedLab, python: SourceFiles): LabOutline {
  const twinOf = (name: string) => (Object.hasOwn(starter, name) && findPythonFile(python, name)) || name;
  return JSON.parse(JSON.stringify(outline), (_key, value) =>
    typeof value === 'string' ? value.replace(/[\w/-]+\.[cm]?[jt]s\b/g, twinOf) : value,
  );
}

/** The `python` folders of a lab's starter and solution, with the files that are no language's own. */
export async function loadPythonVersion(dir: string, lab: LoadedLab): Promise<PythonVersion | undefined> {
  const [starterDir, solutionDir] = [join(dir, 'starter', 'python'), join(dir, 'solution', 'python')];
  if (!statOf(starterDir)) return undefined;
  const starter = { ...withoutJavaScript(lab.starter), ...(await readSourceFolder(starterDir)) };
  const changed = {
    ...withoutJavaScript(lab.solution),
    ...(statOf(solutionDir) && (await readSourceFolder(solutionDir))),
  };
  return { outline: renamed(lab, starter), starter, solution: completeAnswer(starter, lab.outline.readOnly, changed) };
}
