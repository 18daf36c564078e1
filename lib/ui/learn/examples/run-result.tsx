import type { ExampleView } from './example-view.ts';
import styles from './examples.module.css';
import type { ExampleRun } from './use-example-run.ts';

/** How far Python has loaded, and then what the example did. */
export function RunResult({ view, Progress, result }: { view: ExampleView } & Pick<ExampleRun, 'Progress' | 'result'>) {
  return (
    <>
      {Progress && (
        <div className={styles.loading}>
          <Progress runnerUrl={view.runnerUrl} />
        </div>
      )}
      {result && <result.played.Outcome log={result.log} view={view} />}
    </>
  );
}
