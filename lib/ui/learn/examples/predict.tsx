'use client';

import { Check, Lightbulb, Play, X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import type { ExampleView, Prediction } from './example-view.ts';
import styles from './examples.module.css';
import { RunResult } from './run-result.tsx';
import { StorySteps } from './story-steps.tsx';
import { useExampleRun } from './use-example-run.ts';

/** `printed` is the option that came true, if any did. */
function Reveal({ guess, printed, why }: { guess: string | null; printed?: string; why?: string }) {
  return (
    <p className={styles.verdict}>
      <strong>{guess === printed ? 'You called it.' : 'Not what you expected.'}</strong> It printed{' '}
      {printed === undefined ? 'none of these' : <code>{printed}</code>}. {why && <InlineText text={why} />}
    </p>
  );
}

interface PredictProps {
  view: ExampleView;
  prediction: Prediction;
  children: ReactNode;
}

/** The reader commits to a guess, and only then does the engine say what happens. */
export function Predict({ view, prediction, children }: PredictProps) {
  const name = useId();
  const isHydrated = useHydrated();
  const [guess, setGuess] = useState<string | null>(null);
  const { Progress, result, isRunning, failure, run, prepare, clear } = useExampleRun(view);
  const [right] = result?.played.rightOptions(prediction.options, result.log) ?? [];

  function act() {
    if (!result) return guess === null || void run();
    setGuess(null);
    clear();
  }

  return (
    <div className={styles.example} data-predict>
      <p className={styles.eyebrow}>
        <Lightbulb size={15} aria-hidden /> Predict
      </p>
      <div className={styles.code}>{children}</div>
      <fieldset
        className={styles.question}
        disabled={!isHydrated || result !== null || isRunning}
        onPointerEnter={prepare}
        onFocus={prepare}
      >
        <legend>
          <InlineText text={prediction.question} />
        </legend>
        <StorySteps steps={view.steps} />
        {prediction.options.map((option) => (
          <label
            key={option}
            data-verdict={result && (option === right ? 'right' : option === guess ? 'wrong' : undefined)}
          >
            <input type="radio" name={name} checked={option === guess} onChange={() => setGuess(option)} />
            <samp>{option}</samp>
            {option === right && (
              <span>
                <Check size={15} aria-hidden /> Printed
              </span>
            )}
            {result && option === guess && option !== right && (
              <span>
                <X size={15} aria-hidden /> Your guess
              </span>
            )}
          </label>
        ))}
      </fieldset>
      <div role="status">
        {failure && <p className={styles.failure}>{failure}</p>}
        {result && <Reveal guess={guess} printed={right} why={prediction.why} />}
      </div>
      <div className={styles.actions}>
        <Button
          variant={result ? 'secondary' : 'primary'}
          size="small"
          aria-disabled={guess === null || isRunning}
          onClick={act}
        >
          {!result && <Play size={13} fill="currentColor" aria-hidden />}
          {result ? 'Guess again' : isRunning ? 'Running…' : 'Run and find out'}
        </Button>
        {!result && (
          <span className={styles.aside}>Choose first. It is not graded, and a wrong guess teaches the most.</span>
        )}
      </div>
      <RunResult view={view} Progress={Progress} result={result} />
    </div>
  );
}
