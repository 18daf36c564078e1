import type { Release } from '../broker/events.ts';
import type { Language, SourceFiles } from '../sandbox/source.ts';
import type { RunLog } from './report.ts';
import { isProgramFile, parseStory, sideBySide } from './story/plain-stories.ts';
import type { Step } from './story/steps.ts';

/** Programs from a lesson's prose. They have no goals, and are as untrusted as a student's. */
export interface Example {
  files: SourceFiles;
  /** The same programs in Python, under the same names. */
  python?: SourceFiles;
  /** Without one, the programs run side by side. */
  story?: string;
  nodes: number;
  release: Release;
}

export function stepsOf({ files, story, nodes }: Example): Step[] {
  const programs = Object.keys(files).filter(isProgramFile);
  return story === undefined ? sideBySide(programs.map((file) => ({ file }))) : parseStory(story, programs, nodes);
}

/** Always under the same seed, so that what was checked is what every reader sees. */
export const jobOf = (example: Example, language: Language = 'javascript') => ({
  files: language === 'python' ? (example.python ?? {}) : example.files,
  language,
  steps: stepsOf(example),
  nodes: example.nodes,
  release: example.release,
  seed: 1,
});

export const printedBy = (log: RunLog) =>
  log.output
    .map(({ stream, text }) => (stream === 'stdout' ? text : ''))
    .join('')
    .trimEnd();

const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

/** A prediction's key is what its program prints. Spacing and line breaks do not count. */
export const rightOptions = (options: string[], log: RunLog) =>
  options.filter((option) => oneLine(option) === oneLine(printedBy(log)));
