import { useMemo } from 'react';
import { Metrics } from '../../../grader/live/metrics.ts';
import type { RunLog } from '../../../grader/report.ts';
import styles from './drill.module.css';
import { Graphs } from './graphs.tsx';
import { Logs } from './services.tsx';

/** A graded run of a drill that is not yet fixed. The replay would explain every loss, and so name the cause. */
export function CheckedRun({ log }: { log: RunLog }) {
  const queues = useMemo(() => new Metrics().read(log.events, log.endedAt), [log]);
  return (
    <section aria-label="The last run" className={styles.system}>
      <p className={styles.about}>This is the run that was graded. Its full replay opens when the system is fixed.</p>
      <Graphs log={log} queues={queues} />
      <div className={styles.tool}>
        <Logs log={log} />
      </div>
    </section>
  );
}
