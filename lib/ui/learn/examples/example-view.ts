import type { Example } from '../../../grader/example.ts';
import type { TopicLinks } from '../../workbench/parts/explained.tsx';

export interface ExampleView {
  example: Example;
  /** The labels of its story's steps. Empty for programs that just run. */
  steps: string[];
  runnerUrl: string;
  topics: TopicLinks;
}

export interface Prediction {
  question: string;
  options: string[];
  why?: string;
}
