import { pairsOf } from '../../../../quiz/answer.ts';
import { InlineText } from '../../../kit/inline-text.tsx';
import styles from '../question.module.css';
import { type InputProps, Mark, markOf, withoutBackticks } from './input-props.tsx';

/** A closed menu on a phone shows about this much. */
const FITS_IN_MENU = 32;

export function Matching({ question: { items = [], options = [] }, answer, verdict, onChange }: InputProps) {
  const pairs = pairsOf(answer);
  const isListed = options.some(({ text }) => text.length > FITS_IN_MENU);
  const match = (item: string, option: string) =>
    onChange(Object.fromEntries(Object.entries({ ...pairs, [item]: option }).filter(([, chosen]) => chosen)));
  return (
    <>
      {isListed && (
        <ol className={styles.legend} aria-label="Options">
          {options.map(({ id, text }) => (
            <li key={id}>
              <InlineText text={text} />
            </li>
          ))}
        </ol>
      )}
      {items.map(({ id, text }) => (
        <div key={id} className={`${styles.row} ${styles.pair}`} data-correct={markOf(verdict, id)}>
          <span>
            <InlineText text={text} />
          </span>
          <Mark correct={markOf(verdict, id)} />
          <select
            aria-label={withoutBackticks(text)}
            value={pairs[id] ?? ''}
            onChange={({ target }) => match(id, target.value)}
          >
            <option value="">Choose…</option>
            {options.map((option, index) => (
              <option key={option.id} value={option.id}>
                {isListed && `${index + 1}. `}
                {withoutBackticks(option.text)}
              </option>
            ))}
          </select>
        </div>
      ))}
    </>
  );
}
