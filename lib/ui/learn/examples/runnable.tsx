'use client';

import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { bringIntoView } from '../../kit/bring-into-view.ts';
import { Button } from '../../kit/button.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import type { ExampleView } from './example-view.ts';
import styles from './examples.module.css';
import { RunResult } from './run-result.tsx';
import { StorySteps } from './story-steps.tsx';
import { useExampleRun } from './use-example-run.ts';

/** Code in the prose, with a button that runs it where it stands. */
export function Runnable({ view, children }: { view: ExampleView; children: ReactNode }) {
  const isHydrated = useHydrated();
  const { language, Progress, result, isRunning, failure, run, prepare, clear } = useExampleRun(view);
  const runButton = useRef<HTMLButtonElement>(null);
  const ending = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { top = -1 } = runButton.current?.getBoundingClientRect() ?? {};
    // Python can take a while, and a reader who has moved on is not pulled back.
    if (!result || top < 0 || top > innerHeight) return;
    // By the next frame the picture has its height.
    const frame = requestAnimationFrame(() => bringIntoView(ending.current));
    return () => cancelAnimationFrame(frame);
  }, [result]);
  function hide() {
    runButton.current?.focus();
    clear();
  }
  return (
    <div className={styles.example} data-example>
      <div className={styles.code}>{children}</div>
      <div className={styles.actions}>
        <Button
          ref={runButton}
          data-runnable
          variant="primary"
          size="small"
          disabled={!isHydrated}
          aria-disabled={isRunning}
          onClick={run}
          onPointerEnter={prepare}
          onFocus={prepare}
        >
          <Play size={13} fill="currentColor" aria-hidden /> {isRunning ? 'Running…' : result ? 'Run again' : 'Run it'}
        </Button>
        {view.steps.length > 0 ? (
          <StorySteps steps={view.steps} />
        ) : (
          <span className={styles.aside}>
            Runs the {language === 'python' ? 'Python' : 'Node'} version here, against a fresh broker.
          </span>
        )}
        {result && (
          <Button variant="ghost" size="small" onClick={hide}>
            Hide
          </Button>
        )}
      </div>
      <p role="status" className={failure ? styles.failure : 'visually-hidden'}>
        {failure || (result && !isRunning && 'The example has run. Its output follows.')}
      </p>
      <div ref={ending} className={styles.ending}>
        <RunResult view={view} Progress={Progress} result={result} />
      </div>
    </div>
  );
}
