import { join } from 'node:path';
import type { Release } from '../broker/release-names.ts';
import { drillFileIn, isDrill, labFileIn } from '../content/labs/lab-files.ts';
import type { LoadedLab } from '../content/labs/load-lab.ts';
import type { LanguageVersion } from '../content/labs/python-version.ts';
import type { LabReport } from '../grader/report.ts';
import { isProgramFile } from '../grader/story/plain-stories.ts';
import type { Language, SourceFiles } from '../sandbox/source.ts';
import { placeOf } from './lab-fault.ts';
import type { Place } from './remark.ts';
import type { SampleAnswer } from './sample-answers.ts';
import { onOtherRelease, shouldFail, shouldMiss, shouldPass } from './verdicts.ts';

/** An answer, and what should come of it. */
export interface Trial extends Place {
  /** `solution`, `starter`, `empty`, or `attempts/NAME`. */
  key: string;
  about?: string;
  subject: string;
  files: SourceFiles;
  language?: Language;
  /** Where its own files are. */
  folder?: string;
  /** The goals that it should miss, where they are known. */
  misses?: string[];
  complaint(report: LabReport): string | undefined;
}

const onBothReleases =
  (complaint: Trial['complaint'], onlyOn?: Release): Trial['complaint'] =>
  (report) =>
    complaint(report) ?? onOtherRelease(report, onlyOn);
const [mustPass, mustFail] = [onBothReleases(shouldPass), onBothReleases(shouldFail)];

const sampleTrial = (sample: SampleAnswer): Trial => ({
  ...sample,
  key: `attempts/${sample.name}`,
  subject: `\`${sample.name}\``,
  complaint: onBothReleases(
    sample.misses.length === 0 ? shouldPass : (report) => shouldMiss(sample, report),
    sample.onlyOn,
  ),
});

export function trialsOf(dir: string, { starter, solution }: LoadedLab, samples: SampleAnswer[]): Trial[] {
  const changed = Object.keys(solution).find((file) => solution[file] !== starter[file]);
  const programs = Object.keys(starter).filter(isProgramFile);
  const inFolder = (part: string, file: string | undefined) => ({
    file: isDrill(dir) ? drillFileIn(dir) : file ? join(dir, part, file) : labFileIn(dir),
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
      complaint: mustPass,
    },
    {
      ...inFolder('starter', programs[0]),
      key: 'starter',
      subject: 'The starter',
      files: starter,
      complaint: mustFail,
    },
    { ...placeOf(dir, /\bgoals:/), key: 'empty', subject: 'An empty program', files: empty, complaint: mustFail },
    ...samples.map(sampleTrial),
  ];
}

export function pythonTrialsOf(dir: string, { starter, solution }: LanguageVersion, samples: SampleAnswer[]): Trial[] {
  const own = (key: string, files: SourceFiles, complaint: Trial['complaint']) => {
    const [folder, main = ''] = [join(dir, key, 'python'), Object.keys(files).find((name) => name.endsWith('.py'))];
    return { file: join(folder, main), line: 1, key, subject: `The Python ${key}`, folder, files, complaint };
  };
  return [
    own('solution', solution, mustPass),
    own('starter', starter, mustFail),
    ...samples.map(sampleTrial).map((trial) => ({ ...trial, subject: `${trial.subject} in Python` })),
  ].map((trial) => ({ ...trial, language: 'python' }));
}
