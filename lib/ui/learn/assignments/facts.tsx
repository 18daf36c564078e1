import type { ReactNode } from 'react';
import type { Rules } from '../../../classroom/assignments/rules.ts';
import type { Terms } from '../../../classroom/assignments/terms.ts';
import { COUNTS, penaltyText, spanText } from '../../../classroom/assignments/wording.ts';
import { counted } from '../../../words/counted.ts';
import { Time } from '../../kit/time.tsx';
import styles from './assignments.module.css';

interface FactsProps {
  terms: Terms;
  rules: Omit<Rules, 'startCode'>;
  size: { count: number; points: number };
  kind: string;
  zone: string;
  /** False for a lesson that is done on its own page. */
  hasAttempts?: boolean;
}

/** An assignment's terms, as one student has them. What does not apply is left out. */
export function Facts({ terms, rules, size, kind, zone, hasAttempts = true }: FactsProps) {
  const { opensAt, dueAt, closesAt, timeLimitMs, attempts } = terms;
  const time = (at: Date | null) => at && <Time at={at} zone={zone} />;
  const canBeLate = dueAt && (!closesAt || closesAt > dueAt);
  const facts: Record<string, ReactNode> = {
    Opens: time(opensAt),
    Due: time(dueAt),
    Closes: time(closesAt),
    Worth: `${counted(size.points, 'point')}${kind === 'lab' ? '' : `, in ${counted(size.count, 'question')}`}`,
    'Time limit': timeLimitMs ? spanText(timeLimitMs) : 'None',
    Attempts: hasAttempts && (attempts ?? 'Any number'),
    'What counts': hasAttempts && attempts !== 1 && COUNTS[rules.counts],
    'Late penalty': canBeLate && penaltyText(rules.latePenalty),
  };
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
