import { ArrowDown, CircleCheck, CircleX, Info, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { Ref } from 'react';
import type { Release } from '../../../broker/release-names.ts';
import type { Problem } from '../../../grader/explain/problems.ts';
import { describeCounterexample, describeOtherRelease } from '../../../grader/explore/counterexamples.ts';
import type { Grade } from '../../../grader/report.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { sameFiles } from './draft-files.ts';
import { type PlayCount, PlayProgressLine } from './play-progress.tsx';
import styles from './results.module.css';
import type { LabRun, RunStatus } from './use-lab-run.ts';

interface VerdictProps {
  ref?: Ref<HTMLDivElement>;
  run: LabRun | undefined;
  /** Those of the run that are listed below. */
  problems: Problem[];
  status: RunStatus;
  progress: PlayCount;
  refusal: string | undefined;
  work: LabWork;
  /** The code is no longer the code that was run. */
  isOutdated: boolean;
  onReopen(submission: Submission): void;
  onSwitch(release: Release): void;
  /** Goes to the replay, where that is not beside the verdict. */
  onWatch?(): void;
}

const ICONS = { good: CircleCheck, bad: CircleX, warn: TriangleAlert, plain: Info, busy: LoaderCircle };

type Saying = [look: keyof typeof ICONS, headline: string, detail?: string];

export const timeOf = ({ time }: Submission) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const sentences = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join(' ');

function heldIn({ passed, plays = 1, release, otherRelease }: Grade) {
  const both = otherRelease?.passed ? `, on RabbitMQ ${[release, otherRelease.release].sort().join(' and ')}` : '';
  return passed && plays > 1 && `Your code passed all ${plays} plays${both}.`;
}

/** With more than this, a verdict is set as a paragraph. */
const LONG_CHARACTERS = 150;

function afterPassing(submission: Submission | undefined, { work, refusal }: VerdictProps): Saying {
  const met = 'All goals met.';
  if (refusal) return ['warn', met, `But the server did not accept this code: ${refusal}`];
  if (work.frozen || work.isAuthors) return ['good', met];
  if (!work.submit) return ['good', met, 'That was a trial run. Your code is graded once you submit it.'];
  const isWaiting = !work.signedIn || submission?.status === 'unsent';
  if (isWaiting && work.isPassUnkept)
    return ['warn', met, 'But this browser’s storage is full, so your pass will be lost when you leave this page.'];
  if (!work.signedIn) return ['good', met, 'Your pass is kept in this browser.'];
  if (!submission || submission.status === 'grading') return ['busy', met, 'The server is checking it…'];
  if (submission.status === 'unsent') {
    const when = work.saveState === 'signed-out' ? 'you sign in again' : 'you are back online';
    return ['plain', met, `It will be sent for checking when ${when}.`];
  }
  if (submission.status === 'faulted') {
    return ['warn', met, 'The server could not check it. This is not caused by your code. Run it again later.'];
  }
  if (submission.grade?.passed) return ['good', met, 'The server ran it too, and agrees. Lab passed.'];
  return [
    'warn',
    'Not passed yet: it failed on the server.',
    sentences(
      'Your code met every goal here, but not when the server ran it with other data.',
      submission.grade ? describeCounterexample(submission.grade) : undefined,
    ),
  ];
}

function sayingOf(props: VerdictProps, submission: Submission | undefined): Saying | undefined {
  const { run, status, problems } = props;
  if (status.phase === 'running') return ['busy', 'Running…'];
  const unfinished = 'Only the usual play was checked. Run it again to check the others.';
  if (status.phase === 'stopped')
    return ['plain', 'Stopped.', run && (run.isPartial ? unfinished : 'What you see is from the previous run.')];
  if (status.phase === 'failed') return ['warn', 'Your code could not be run.', status.message];
  if (!run) return undefined;
  const { grade, reopened } = run;
  const { replay } = run.shown;
  if (grade.labFault) return ['warn', 'The lab has an error. It is not caused by your code.', grade.labFault];
  const score = `${grade.goals.filter((goal) => goal.met).length} of ${counted(grade.goals.length, 'goal')} met.`;
  const limit = replay.log.limit ?? grade.limit;
  if (run.isSaved)
    return [grade.passed ? 'good' : 'bad', score, 'This run is from your own machine, and is only practice.'];
  if (status.phase === 'exploring' && !limit && grade.goals.every(({ met }) => met))
    return ['busy', 'Fine so far.', 'Trying other plays…'];
  if (run.isPartial && status.phase === 'idle' && !props.isOutdated) return ['plain', 'Stopped.', unfinished];
  const counterexample = describeCounterexample(grade);
  if (reopened) {
    const whose = reopened.status === 'graded' ? 'the server’s run' : 'the run';
    const detail = `This is ${whose} of ${props.work.frozen ? 'the code' : `your code from ${timeOf(reopened)}`}.`;
    return [grade.passed ? 'good' : 'bad', score, sentences(detail, counterexample ?? limit?.message, heldIn(grade))];
  }
  const passing = grade.passed ? afterPassing(submission, props) : undefined;
  // What the server has against the code stays in view while the student mends it.
  const isDisputed = submission?.status === 'graded' && !submission.grade?.passed;
  if (props.isOutdated && !isDisputed) return ['plain', 'The code has changed.', 'Run it to check it again.'];
  if (passing) return isDisputed ? passing : [passing[0], passing[1], sentences(heldIn(grade), passing[2])];
  // The list of problems tells of a limit only if it is in the play on show.
  if (limit)
    return ['bad', 'Not passed: the run hit a limit.', counterexample ?? (replay.log.limit ? '' : limit.message)];
  if (counterexample) return ['bad', 'Not passed yet.', counterexample];
  return ['bad', score, problems.some(({ kind }) => kind !== 'nudge') ? 'Start with the error below.' : undefined];
}

function onOneRelease([look, headline, detail]: Saying, { passed, release }: Grade, difference: string): Saying {
  const text = sentences(detail, difference);
  if (!passed || look === 'warn') return [look, headline, text];
  return [look === 'good' ? 'warn' : look, `All goals met, but only on RabbitMQ ${release}.`, text];
}

/** The outcome in a sentence. It is always on the page, so that screen readers announce each change. */
export function Verdict(props: VerdictProps) {
  const { ref, run, status, progress, work, onReopen, onSwitch, onWatch } = props;
  const [latest] = work.submissions;
  const submission =
    run?.grade.passed && !run.reopened && latest && sameFiles(latest.files, run.files) ? latest : undefined;
  const isCurrent = status.phase === 'idle' && !props.isOutdated && !run?.reopened;
  const onlyOne = run && isCurrent && describeOtherRelease(run.grade);
  const other = onlyOne ? run.grade.otherRelease?.release : undefined;
  const usual = sayingOf(props, submission);
  const [look, headline, detail = ''] = (usual && onlyOne ? onOneRelease(usual, run.grade, onlyOne) : usual) ?? [];
  const Icon = look && ICONS[look];
  const disputed = status.phase === 'idle' && submission?.status === 'graded' && !submission.grade?.passed;
  return (
    <div ref={ref} className={styles.verdict} data-look={look} data-long={detail.length > LONG_CHARACTERS || undefined}>
      {Icon && <Icon size={18} aria-hidden />}
      <p role="status" aria-label="Verdict">
        {headline && <strong>{headline}</strong>} <InlineText text={detail} />
      </p>
      {status.phase === 'exploring' && <PlayProgressLine count={progress} />}
      {disputed && (
        <Button size="small" onClick={() => onReopen(submission)}>
          Open the server’s run
        </Button>
      )}
      {other && (
        <Button size="small" onClick={() => onSwitch(other)}>
          Run on {other}
        </Button>
      )}
      {run && onWatch && (
        <Button size="small" onClick={onWatch}>
          <ArrowDown size={14} aria-hidden /> Watch the replay
        </Button>
      )}
    </div>
  );
}
