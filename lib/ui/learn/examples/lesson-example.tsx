// The server's half of `<Example>` and `<Predict>`.
import type { ReactNode } from 'react';
import { type Example, stepsOf } from '../../../grader/example.ts';
import type { ExampleView, Prediction } from './example-view.ts';
import { Predict } from './predict.tsx';
import { Runnable } from './runnable.tsx';

export interface CompiledExample {
  /** Written by the lesson compiler, which has checked it. */
  json: string;
  children: ReactNode;
}

type Surroundings = Pick<ExampleView, 'runnerUrl' | 'topics'>;

export function LessonExample({ json, children, runnerUrl, topics }: CompiledExample & Surroundings) {
  const { example, prediction }: { example: Example; prediction?: Prediction } = JSON.parse(json);
  const steps = example.story === undefined ? [] : stepsOf(example).filter(({ kind }) => kind !== 'wait');
  const view = { example, runnerUrl, topics, steps: steps.map(({ label }) => label) };
  if (!prediction) return <Runnable view={view}>{children}</Runnable>;
  return (
    <Predict view={view} prediction={prediction}>
      {children}
    </Predict>
  );
}
