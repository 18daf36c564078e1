import { loadLab } from '../content/labs/load-lab.ts';
import { languageOf } from '../content/labs/python-version.ts';
import { toldOnce } from '../grader/goals/told-once.ts';
import { readSourceFolder } from '../hosts/node/source-folder.ts';
import { GraderPool, runtimeVersion } from '../hosts/pool/grader-pool.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, seedFrom, text, userPath } from './command.ts';
import { ENCODING_HELP, withEncoding } from './encoding.ts';
import { scratchFolder } from './files.ts';
import { RELEASE_LIST, releaseFrom } from './release-option.ts';
import { describeGrade, problemsIn } from './report-text.ts';

const help = `Usage: warren grade LAB_DIR ANSWER_DIR [--release R] [--seed N] [--json] [--encoding NAME]

Grades an answer as the server would, in every play and with hidden goals. Files
that the answer lacks are taken from the lab's starter. An answer whose programs
are all .py files is graded as Python.

  --release R       grade on this release alone: ${RELEASE_LIST}
  --seed N          what the lab's data follows from (default 1)
  --json            print the result as JSON
  ${ENCODING_HELP}

Exits 0 only when every goal is met.`;

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, {
      seed: text,
      release: text,
      encoding: text,
      json: { type: 'boolean' },
    });
    const [labDir, answerDir, ...extra] = positionals.map(userPath);
    if (!labDir || !answerDir || extra.length > 0) throw new Refusal('name two folders: the lab, then the answer');
    const seed = seedFrom(values.seed);
    const release = values.release === undefined ? undefined : releaseFrom(values.release);
    const files = await withEncoding(values.encoding, (encoding) => readSourceFolder(answerDir, encoding));

    const lab = await loadLab(labDir, scratchFolder());
    const pool = new GraderPool({ size: 1 });
    const request = {
      lab,
      files,
      language: languageOf(files),
      seed,
      explore: { until: 'all', other: 'tell' },
    } as const;
    const first = await pool.runLab({ ...request, release });
    // The server takes a pass on either of a lab's releases.
    const takesOther = !release && !first.passed && first.otherRelease?.passed;
    const report = takesOther ? await pool.runLab({ ...request, release: first.otherRelease?.release }) : first;
    if (report.labFault) throw new Refusal(`the lab itself failed, so the answer was not judged: ${report.labFault}`);
    const { passed, plays, goals, limit = null, log } = report;
    const errors = log.programs.flatMap(({ name, error }) => (error ? [{ program: name, ...error }] : []));
    const problems = problemsIn(report, files);
    const versions = { labVersion: lab.version, runtimeVersion: runtimeVersion() };
    const result = {
      lab: lab.outline.id,
      ...versions,
      seed,
      release: report.release ?? lab.outline.release,
      passed,
      otherRelease: report.otherRelease,
      plays,
      goals: toldOnce(goals),
      limit,
      errors,
      problems,
    };
    console.log(values.json ? JSON.stringify(result, null, 2) : describeGrade(report, files));
    return passed ? 0 : 1;
  },
};
