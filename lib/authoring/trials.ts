import { join } from 'node:path';
import type { LoadedLab } from '../content/labs/load-lab.ts';
import type { LabReport } from '../grader/report.ts';
import { isProgramFile } from '../grader/story/plain-stories.ts';
import type { SourceFiles } from '../sandbox/source.ts';
import { placeOf } from './lab-fault.ts';
import type { Place } from './remark.ts';
import type { SampleAnswer } from './sample-answers.ts';
import { shouldFail, shouldMiss, shouldPass } from './verdicts.ts';

/** An answer, and what should come of it. */
export interface Trial extends Place {
  /** `solution`, `starter`, `empty`, or `attempts/NAME`. */
  key: string;
  about?: string;
  subject: string;
  files: SourceFiles;
  /** Where its own files are. */
  folder?: string;
  /** The goals that it should miss, where they are known. */
  misses?: string[];
  complaint(report: LabReport): string | undefined;
}

export function trialsOf(dir: string, { starter, solution }: LoadedLab, samples: SampleAnswer[]): Trial[] {
  const changed = Object.keys(solution).find((file) => solution[file] !== starter[file]);
  const programs = Object.keys(starter).filter(isProgramFile);
  const inFolder = (part: string, file: string | undefined) => ({
    file: join(dir, file ? join(part, file) : 'lab.ts'),
    line: 1,
  });
  const empty = Object.fromEntries(programs.map((file) => [file, '']));
  return [
    {
      ...inFolder('solution', changed),
      key: 'solution',
      subject: 'The solution',
      folder: join(dir, 'solution'),
      files: solution,
      complaint: shouldPass,
    },
    {
      ...inFolder('starter', programs[0]),
      key: 'starter',
      subject: 'The starter',
      files: starter,
      complaint: shouldFail,
    },
    { ...placeOf(dir, /\bgoals:/), key: 'empty', subject: 'An empty program', files: empty, complaint: shouldFail },
    ...samples.map((sample) => ({
      ...sample,
      key: `attempts/${sample.name}`,
      subject: `\`${sample.name}\``,
      complaint: sample.misses.length === 0 ? shouldPass : (report: LabReport) => shouldMiss(sample, report),
    })),
  ];
}
