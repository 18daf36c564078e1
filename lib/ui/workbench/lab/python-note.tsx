import { useEffect, useSyncExternalStore } from 'react';
import { getPythonRunner } from '../../../hosts/browser/python-runner.ts';
import { Button } from '../../kit/button.tsx';
import styles from './language.module.css';

/** Starts Python loading, and says how far it has got. */
export function PythonProgress({ runnerUrl }: { runnerUrl: string }) {
  const runner = getPythonRunner(runnerUrl);
  const state = useSyncExternalStore(runner.subscribe, runner.current);
  useEffect(() => void runner.warmUp(), [runner]);
  const isLoading = state.phase === 'downloading' || state.phase === 'starting';
  return (
    <div className={styles.progress}>
      <span role="status" aria-label="Python">
        {state.phase === 'downloading' && 'Downloading Python, about 6 MB. Your browser keeps it for next time.'}
        {state.phase === 'starting' && 'Starting Python…'}
        {state.phase === 'ready' && <span className="visually-hidden">Python is ready.</span>}
        {state.phase === 'failed' && state.message}
      </span>
      {isLoading && (
        <progress aria-label="Loading Python" value={state.phase === 'downloading' ? state.share : undefined} />
      )}
      {state.phase === 'failed' && (
        <Button size="small" onClick={() => runner.warmUp()}>
          Try again
        </Button>
      )}
    </div>
  );
}

/** Takes no room once Python is ready. */
export function PythonNote({ runnerUrl }: { runnerUrl: string }) {
  return (
    <div className={styles.loading}>
      <PythonProgress runnerUrl={runnerUrl} />
    </div>
  );
}
