import { join } from 'node:path';
import { completeAnswer } from '../../grader/grade-lab.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { statOf } from '../files.ts';
import type { LoadedLab } from './load-lab.ts';

export interface PythonVersion {
  starter: SourceFiles;
  solution: SourceFiles;
}

const withoutJavaScript = (files: SourceFiles) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !isProgramFile(name)));

export const hasPrograms = ({ starter }: LoadedLab) => Object.keys(starter).some(isProgramFile);

/** The `python` folders of a lab's starter and solution, with the files that are no language's own. */
export async function loadPythonVersion(dir: string, lab: LoadedLab): Promise<PythonVersion | undefined> {
  const [starterDir, solutionDir] = [join(dir, 'starter', 'python'), join(dir, 'solution', 'python')];
  if (!statOf(starterDir)) return undefined;
  const starter = { ...withoutJavaScript(lab.starter), ...(await readSourceFolder(starterDir)) };
  const changed = {
    ...withoutJavaScript(lab.solution),
    ...(statOf(solutionDir) && (await readSourceFolder(solutionDir))),
  };
  return { starter, solution: completeAnswer(starter, lab.outline.readOnly, changed) };
}
