import { Check, X } from 'lucide-react';
import { toldOnce } from '../../../grader/goals/told-once.ts';
import type { GoalResult, LabOutline } from '../../../grader/report.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { MomentButton } from '../details/problem-list.tsx';
import { GoalRow, Goals } from './outline.tsx';
import styles from './results.module.css';

function Shortfall({ goal: { expected, seen, why, event }, onEvent }: { goal: GoalResult; onEvent(id: number): void }) {
  return (
    <div className={styles.shortfall}>
      {event !== undefined && (
        <div className={styles.moment}>
          <MomentButton onClick={() => onEvent(event)} />
        </div>
      )}
      <dl>
        {Object.entries({ Expected: expected, Seen: seen, Why: why }).map(
          ([term, text]) =>
            text && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>
                  <InlineText text={text} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

interface GoalListProps {
  outline: LabOutline;
  results?: GoalResult[];
  /** The results are for code that has since been changed. */
  isOutdated?: boolean;
  onEvent(id: number): void;
}

export function GoalList({ outline, results = [], isOutdated, onEvent }: GoalListProps) {
  if (results.length === 0) {
    return (
      <Goals>
        {outline.goals.map(({ id, title }) => (
          <GoalRow key={id} title={title} />
        ))}
      </Goals>
    );
  }
  return (
    <Goals isOutdated={isOutdated}>
      {toldOnce(results).map((goal) => {
        const Icon = goal.met ? Check : X;
        return (
          <GoalRow key={goal.id} title={goal.title} met={goal.met} icon={<Icon size={12} strokeWidth={3.5} />}>
            {goal.hidden && <small className={styles.serverOnly}>checked on the server only</small>}
            {!goal.met && <Shortfall goal={goal} onEvent={onEvent} />}
          </GoalRow>
        );
      })}
    </Goals>
  );
}
