import { Button } from '../../kit/button.tsx';
import type { Submission } from '../../saving/use-lab-work.ts';
import { ToneIcon } from '../parts/tone-icon.tsx';
import styles from './submissions.module.css';
import { timeOf } from './verdict.tsx';

export interface SubmissionActions {
  onReopen(submission: Submission): void;
  onCompare(submission: Submission): void;
  onRestore(submission: Submission): void;
}

function standingOf({ status, grade }: Submission) {
  if (status === 'graded')
    return grade?.passed ? (['good', 'Passed'] as const) : (['bad', 'Did not pass on the server'] as const);
  if (status === 'local') return ['good', 'Passed in this browser'] as const;
  if (status === 'faulted') return ['warn', 'The server could not check it'] as const;
  return ['plain', status === 'unsent' ? 'Waiting to be sent' : 'Being checked'] as const;
}

export function Submissions({
  submissions,
  onReopen,
  onCompare,
  onRestore,
}: SubmissionActions & { submissions: Submission[] }) {
  return (
    <ul className={styles.submissions} aria-label="Submissions">
      {submissions.map((submission) => {
        const [tone, standing] = standingOf(submission);
        return (
          <li key={submission.id}>
            <ToneIcon tone={tone} />
            <span>
              {standing} <small>{timeOf(submission)}</small>
            </span>
            <Button variant="ghost" size="small" onClick={() => onReopen(submission)}>
              Watch its run
            </Button>
            <Button variant="ghost" size="small" onClick={() => onCompare(submission)}>
              Compare
            </Button>
            <Button variant="ghost" size="small" onClick={() => onRestore(submission)}>
              Restore
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
