import { useMemo } from 'react';
import { type Example, jobOf } from '../../../grader/example.ts';
import { findProblems } from '../../../grader/explain/problems.ts';
import type { RunLog } from '../../../grader/report.ts';
import { getRunner } from '../../../hosts/browser/runner.ts';
import type { Language } from '../../../sandbox/source.ts';
import { Console } from '../../workbench/details/console.tsx';
import { ProblemList } from '../../workbench/details/problem-list.tsx';
import { Topics } from '../../workbench/parts/explained.tsx';
import { playgroundUrl } from '../../workbench/playground-link.ts';
import { replayOf } from '../../workbench/replay.ts';
import { RunViewer } from '../../workbench/viewer/run-viewer.tsx';
import type { ExampleView } from './example-view.ts';
import styles from './examples.module.css';

export { rightOptions } from '../../../grader/example.ts';
export { PythonProgress } from '../../workbench/lab/python-note.tsx';

export const warmUp = (runnerUrl: string) => getRunner(runnerUrl).warmUp();

export const play = (runnerUrl: string, example: Example, language: Language, signal: AbortSignal) =>
  getRunner(runnerUrl).runPrograms(jobOf(example, language), signal);

/** What an example printed, and what the broker did. */
export function Outcome({ log, view: { example, topics } }: { log: RunLog; view: ExampleView }) {
  const replay = useMemo(() => replayOf(log), [log]);
  // An example often makes its mistake on purpose, so it is not nudged about it.
  const problems = useMemo(
    () => findProblems(log, replay.history, {}).filter(({ kind }) => kind !== 'nudge'),
    [log, replay],
  );
  const isPython = log.programs.some(({ file }) => file?.endsWith('.py'));
  const files = (isPython && example.python) || example.files;
  return (
    <div className={styles.outcome}>
      {log.output.length > 0 && <Console output={log.output} />}
      {problems.length > 0 && (
        <div className={styles.problems}>
          <Topics value={topics}>
            <ProblemList problems={problems} />
          </Topics>
        </div>
      )}
      {replay.history.connections.size > 0 && <RunViewer replay={replay} topics={topics} small autoplay />}
      <a className={styles.onward} href={playgroundUrl(files, example)} target="_blank" rel="noreferrer">
        Change it in the playground
        <span className="visually-hidden">, in a new tab</span>
      </a>
    </div>
  );
}
