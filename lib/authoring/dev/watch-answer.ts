import { allLabFolders } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import { LabError } from '../../content/labs/lab-error.ts';
import { importLab, loadLab } from '../../content/labs/load-lab.ts';
import type { Parsed } from '../../content/problem.ts';
import { completeAnswer } from '../../grader/answer-files.ts';
import { counterexamplesOf, keyOf } from '../../grader/explore/counterexamples.ts';
import { labInputs } from '../../grader/grade-lab.ts';
import type { Counterexample, Grade, LabOutline, RunLog } from '../../grader/report.ts';
import { labCacheDir } from '../../hosts/node/settings.ts';
import { graderPool } from '../../hosts/pool/grader-pool.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { readSampleAnswers } from '../sample-answers.ts';
import { trialsOf } from '../trials.ts';

interface WatchedPlay {
  play?: Counterexample;
  log: RunLog;
  inputs: SourceFiles;
}

/** One of a lab's own answers, graded as the server would grade it. */
export interface WatchedAnswer {
  outline: LabOutline;
  choices: { key: string; label: string }[];
  key: string;
  about?: string;
  /** Its own files first, then the rest of the starter. */
  files: SourceFiles;
  report: Grade;
  /** The usual play, and then each counterexample. */
  plays: [WatchedPlay, ...WatchedPlay[]];
  /** How the result differs from what the author expects of it, if it does. */
  complaint?: string;
}

async function play(dir: string, key: string | undefined, seed: number): Promise<WatchedAnswer> {
  const lab = await loadLab(dir, labCacheDir());
  const trials = trialsOf(dir, lab, (await readSampleAnswers(dir)).samples);
  const trial = trials.find((each) => each.key === key) ?? (trials[0] as (typeof trials)[number]);
  const request = { lab, files: trial.files, seed };
  const report = await graderPool().runLab({ ...request, explore: { until: 'all', other: 'tell' } });
  const { log, ...grade } = report;
  async function watch(play?: Counterexample): Promise<WatchedPlay> {
    const variation = play?.variation;
    const inputs = grade.labFault ? {} : labInputs((await importLab(lab)).lab, seed, variation);
    if (keyOf(play) === keyOf(grade.play)) return { play, log, inputs };
    return { play, log: (await graderPool().runLab({ ...request, explore: undefined, variation })).log, inputs };
  }
  const fault = report.labFault ? `made the lab's own code fail: ${report.labFault}` : trial.complaint(report);
  return {
    outline: lab.outline,
    choices: trials.map((each) => ({ key: each.key, label: each.subject.replaceAll('`', '') })),
    key: trial.key,
    about: trial.about,
    files: { ...trial.files, ...completeAnswer(lab.starter, lab.outline.readOnly, trial.files) },
    report: grade,
    plays: await Promise.all([watch(), ...counterexamplesOf(grade).map(watch)]),
    complaint: fault && `${trial.subject} ${fault}`,
  };
}

/** Undefined when the course has no such lab. An unknown `key` gives the solution. */
export async function watchAnswer(
  course: Course,
  labId: string,
  key: string | undefined,
  seed: number,
): Promise<Parsed<WatchedAnswer> | undefined> {
  const dir = allLabFolders(course).find(({ id }) => id === labId)?.dir;
  try {
    return dir === undefined ? undefined : { value: await play(dir, key, seed), problems: [] };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { problems: error.problems };
  }
}
