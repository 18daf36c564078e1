import { Circle, CircleCheck } from 'lucide-react';
import { memo, useState } from 'react';
import type { Figure } from '../../figure/schema/figure.ts';
import { InlineText } from '../kit/inline-text.tsx';
import styles from './figure.module.css';

export const Challenge = memo(function Challenge({ challenge, met }: Pick<Figure, 'challenge'> & { met: boolean[] }) {
  const { goals, hint, success } = challenge;
  const [showsHint, setShowsHint] = useState(false);
  const count = met.filter(Boolean).length;
  const isMet = count === goals.length;
  return (
    <div className={styles.challenge} data-met={isMet}>
      <div className={styles.heading}>
        <p className="eyebrow" aria-live="polite" aria-atomic>
          {isMet ? 'Challenge met' : `Challenge · ${count} of ${goals.length}`}
        </p>
        {hint && !isMet && (
          <button type="button" aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
            Hint
          </button>
        )}
      </div>
      <ol>
        {goals.map(({ title }, index) => (
          <li key={title} data-met={met[index]}>
            {met[index] ? <CircleCheck size={18} /> : <Circle size={18} />}
            <span>
              <InlineText text={title} />
              {met[index] && <span className="visually-hidden"> Done.</span>}
            </span>
          </li>
        ))}
      </ol>
      <p aria-live="polite" className={styles.outcome}>
        <InlineText text={isMet ? success : showsHint ? (hint ?? '') : ''} />
      </p>
    </div>
  );
});
