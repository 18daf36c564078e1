import { useEffect, useRef, useState } from 'react';
import type { RunLog } from '../../../grader/report.ts';
import type { Language } from '../../../sandbox/source.ts';
import { useWantsPython } from '../../kit/language-choice.ts';
import type { ExampleView } from './example-view.ts';

export type Played = typeof import('./played.tsx');

/** The sandbox's runner and the viewer are loaded on the first sign that the reader wants them. */
const load = (): Promise<Played> => import('./played.tsx');

export function useExampleRun({ example, runnerUrl }: ExampleView) {
  const [result, setResult] = useState<{ log: RunLog; played: Played } | null>(null);
  const [isRunning, setIsRunning] = useState(false);
  const [failure, setFailure] = useState('');
  const language: Language = useWantsPython() && example.python ? 'python' : 'javascript';
  const [Progress, setProgress] = useState<Played['PythonProgress']>();
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  async function run() {
    if (isRunning) return;
    current.current = new AbortController();
    setIsRunning(true);
    setFailure('');
    try {
      const played = await load();
      if (language === 'python') setProgress(() => played.PythonProgress);
      setResult({ played, log: await played.play(runnerUrl, example, language, current.current.signal) });
    } catch (error) {
      const offline = 'The sandbox could not be loaded. Check your connection, and try again.';
      setFailure(language === 'python' && error instanceof Error ? error.message : offline);
    }
    setProgress(undefined);
    setIsRunning(false);
  }

  const prepare = () =>
    void load().then(
      (played) => played.warmUp(runnerUrl),
      () => {},
    );
  return { language, Progress, result, isRunning, failure, run, prepare, clear: () => setResult(null) };
}

export type ExampleRun = ReturnType<typeof useExampleRun>;
