import { Check, X } from 'lucide-react';
import { toldOnce } from '../../../grader/goals/told-once.ts';
import type { Counterexample, GoalResult, LabOutline } from '../../../grader/report.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { MomentButton } from '../details/problem-list.tsx';
import { GoalRow, Goals } from './outline.tsx';
import styles from './results.module.css';

/** Without `play`, the moment is in the usual one. */
type OnMoment = (event: number | undefined, play?: Counterexample) => void;

function Shortfall({ goal, onMoment }: { goal: GoalResult; onMoment: OnMoment }) {
  const { expected, seen, why, play, event = play?.event } = goal;
  return (
    <div className={styles.shortfall}>
      {(play ? !play.isHidden : event !== undefined) && (
        <div className={styles.moment}>
          <MomentButton
            label={event === undefined ? 'See that play' : undefined}
            onClick={() => onMoment(event, play)}
          />
        </div>
      )}
      <dl>
        {Object.entries({ When: play?.when, Expected: expected, Seen: seen, Why: why }).map(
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
  /** Further plays may yet change the results. */
  isBusy?: boolean;
  /** The further plays were cut short. */
  isPartial?: boolean;
  onMoment: OnMoment;
}

export function GoalList({ outline, results = [], isOutdated, isBusy, isPartial, onMoment }: GoalListProps) {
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
    <Goals
      isOutdated={isOutdated}
      isBusy={isBusy}
      scope={isOutdated ? 'in the last run' : isPartial && 'not checked in every play'}
    >
      {toldOnce(results).map((goal) => {
        const Icon = goal.met ? Check : X;
        return (
          <GoalRow key={goal.id} title={goal.title} met={goal.met} icon={<Icon size={12} strokeWidth={3.5} />}>
            {goal.hidden && <small className={styles.serverOnly}>checked on the server only</small>}
            {!goal.met && <Shortfall goal={goal} onMoment={onMoment} />}
          </GoalRow>
        );
      })}
    </Goals>
  );
}
