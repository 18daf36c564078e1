import { ArrowDown, CircleCheck, CircleX, Info, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { Ref } from 'react';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { sameFiles } from './draft-files.ts';
import styles from './results.module.css';
import type { LabRun, RunStatus } from './use-lab-run.ts';

interface VerdictProps {
  ref?: Ref<HTMLDivElement>;
  run: LabRun | undefined;
  status: RunStatus;
  refusal: string | undefined;
  work: LabWork;
  /** The code is no longer the code that was run. */
  isOutdated: boolean;
  onReopen(submission: Submission): void;
  /** Goes to the replay, where that is not beside the verdict. */
  onWatch?(): void;
}

const ICONS = { good: CircleCheck, bad: CircleX, warn: TriangleAlert, plain: Info, busy: LoaderCircle };

type Saying = [look: keyof typeof ICONS, headline: string, detail?: string];

export const timeOf = ({ time }: Submission) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function afterPassing(submission: Submission | undefined, { work, refusal }: VerdictProps): Saying {
  const met = 'All goals met.';
  if (refusal) return ['warn', met, `But the server would not take this code: ${refusal}`];
  if (work.frozen) return ['good', met];
  if (!work.submit) return ['good', met, 'That was a trial run. Your code is graded once you submit it.'];
  const isWaiting = !work.signedIn || submission?.status === 'unsent';
  if (isWaiting && work.isPassUnkept)
    return ['warn', met, 'But this browser’s storage is full, so your pass goes with this page.'];
  if (!work.signedIn) return ['good', met, 'Your pass is kept in this browser.'];
  if (!submission || submission.status === 'grading') return ['busy', met, 'The server is checking it…'];
  if (submission.status === 'unsent') {
    const when = work.saveState === 'signed-out' ? 'you sign in again' : 'you are back online';
    return ['plain', met, `It will be sent for checking when ${when}.`];
  }
  if (submission.status === 'faulted') {
    return ['warn', met, 'The server could not check it, through no fault of yours. Run it again in a while.'];
  }
  if (submission.grade?.passed) return ['good', met, 'The server ran it too, and agrees. Lab passed.'];
  return [
    'warn',
    'Not passed yet: the server disagrees.',
    'Your code met every goal here, but not when the server ran it with other data.',
  ];
}

function sayingOf(props: VerdictProps, submission: Submission | undefined): Saying | undefined {
  const { run, status } = props;
  if (status.phase === 'running') return ['busy', 'Running…'];
  if (status.phase === 'stopped') return ['plain', 'Stopped.', run && 'What you see is from the run before.'];
  if (status.phase === 'failed') return ['warn', 'The run could not be played.', status.message];
  if (!run) return undefined;
  const { grade, reopened, replay, problems } = run;
  if (grade.labFault) return ['warn', 'The lab itself went wrong, through no fault of yours.', grade.labFault];
  const score = `${grade.goals.filter((goal) => goal.met).length} of ${counted(grade.goals.length, 'goal')} met.`;
  const limit = replay.log.limit ?? grade.limit;
  if (run.isSaved)
    return [grade.passed ? 'good' : 'bad', score, 'This run is from your own machine, and is only practice.'];
  if (reopened) {
    const whose = reopened.status === 'graded' ? 'the server’s run' : 'the run';
    const detail = `This is ${whose} of ${props.work.frozen ? 'the code' : `your code from ${timeOf(reopened)}`}. ${limit?.message ?? ''}`;
    return [grade.passed ? 'good' : 'bad', score, detail.trim()];
  }
  const passing = grade.passed ? afterPassing(submission, props) : undefined;
  // What the server has against the code stays in view while the student mends it.
  const isDisputed = submission?.status === 'graded' && !submission.grade?.passed;
  if (props.isOutdated && !isDisputed) return ['plain', 'The code has changed.', 'Run it to check it again.'];
  if (passing) return passing;
  if (limit) return ['bad', 'Not passed: the run hit a limit.'];
  return ['bad', score, problems.some(({ kind }) => kind !== 'nudge') ? 'Start with the error below.' : undefined];
}

/** The outcome in a sentence. It is always on the page, so that screen readers announce each change. */
export function Verdict(props: VerdictProps) {
  const { ref, run, status, work, onReopen, onWatch } = props;
  const [latest] = work.submissions;
  const submission =
    run?.grade.passed && !run.reopened && latest && sameFiles(latest.files, run.files) ? latest : undefined;
  const [look, headline, detail] = sayingOf(props, submission) ?? [];
  const Icon = look && ICONS[look];
  const disputed = status.phase === 'idle' && submission?.status === 'graded' && !submission.grade?.passed;
  return (
    <div ref={ref} className={styles.verdict} data-look={look}>
      {Icon && <Icon size={18} aria-hidden />}
      <p role="status" aria-label="Verdict">
        {headline && <strong>{headline}</strong>} {detail}
      </p>
      {disputed && (
        <Button size="small" onClick={() => onReopen(submission)}>
          Open the server’s run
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
