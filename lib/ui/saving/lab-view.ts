import type { LabOutline } from '../../grader/report.ts';
import type { Language, SourceFiles } from '../../sandbox/source.ts';

/** All that a page knows of a lab. The solution and the hidden goals are not here. */
export interface LabView {
  course: string;
  version: string;
  outline: LabOutline;
  starter: SourceFiles;
  /** JavaScript, unless it says otherwise. */
  language?: Language;
  /** The lab's public module, for the browser's worker to import. */
  moduleUrl: string;
  /** Answers `{ files, debrief }`, or says why not. Absent inside an attempt. */
  solutionUrl?: string;
  runnerUrl: string;
  editorUrl: string;
  /** The lesson that explains each topic. */
  topics: Record<string, { title: string; href: string }>;
}
