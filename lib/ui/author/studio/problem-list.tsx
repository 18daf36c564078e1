import type { DraftProblem } from '../../../authoring/studio/review.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import styles from './studio.module.css';

export function ProblemList({ problems, onPick }: { problems: DraftProblem[]; onPick?(problem: DraftProblem): void }) {
  return (
    <ul className={styles.problems} aria-label="Problems">
      {problems.map((problem) => {
        const place = `${problem.file}:${problem.line}`;
        return (
          <li key={`${place} ${problem.message}`}>
            {onPick ? (
              <button type="button" onClick={() => onPick(problem)}>
                {place}
              </button>
            ) : (
              <b>{place}</b>
            )}{' '}
            <InlineText text={problem.message} />
          </li>
        );
      })}
    </ul>
  );
}
