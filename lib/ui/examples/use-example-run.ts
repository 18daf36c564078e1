import { useEffect, useRef, useState } from 'react';
import type { RunLog } from '../../grader/report.ts';
import type { ExampleView } from './example-view.ts';

export type Played = typeof import('./played.tsx');

/** The sandbox's runner and the viewer are loaded on the first sign that the reader wants them. */
const load = (): Promise<Played> => import('./played.tsx');

export function useExampleRun({ example, runnerUrl }: ExampleView) {
  const [result, setResult] = useState<{ log: RunLog; played: Played } | null>(null);
  const [isRunning, setIsRunning] = useState(false);
  const [failure, setFailure] = useState('');
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  async function run() {
    if (isRunning) return;
    current.current = new AbortController();
    setIsRunning(true);
    setFailure('');
    try {
      const played = await load();
      setResult({ played, log: await played.play(runnerUrl, example, current.current.signal) });
    } catch {
      setFailure('The sandbox could not be loaded. Check your connection, and try again.');
    }
    setIsRunning(false);
  }

  const prepare = () =>
    void load().then(
      (played) => played.warmUp(runnerUrl),
      () => {},
    );
  return { result, isRunning, failure, run, prepare, clear: () => setResult(null) };
}
