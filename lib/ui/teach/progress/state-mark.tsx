// Each state has a shape of its own, so that none is told by its colour alone.
import type { Effort } from '../../../classroom/progress/read-work.ts';
import { STATE_WORDS, type State } from '../../../classroom/progress/states.ts';
import { counted } from '../../../words/counted.ts';
import styles from './progress.module.css';

/** Drawn by its style, as a page has more than a thousand. */
export const StateMark = ({ state }: { state: State }) => <i data-state={state} className={styles.mark} />;

export function StateLabel({ state }: { state: State }) {
  return (
    <span className={styles.state}>
      <StateMark state={state} /> {STATE_WORDS[state]}
    </span>
  );
}

/** "4 failed runs, 1 hint", or nothing. */
export const effortText = ({ failedRuns, hints, refused = 0 }: Effort & { refused?: number }) =>
  [
    failedRuns > 0 && counted(failedRuns, 'failed run'),
    hints > 0 && counted(hints, 'hint'),
    refused > 0 && `${counted(refused, 'answer')} that the server did not pass`,
  ]
    .filter(Boolean)
    .join(', ');
