import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../kit/button.tsx';
import { InlineText } from '../../../kit/inline-text.tsx';
import styles from '../question.module.css';
import { type InputProps, Mark, markOf, withoutBackticks } from './input-props.tsx';

const MOVES = [
  { name: 'up', by: -1, Icon: ArrowUp },
  { name: 'down', by: 1, Icon: ArrowDown },
];

export function Ordering({ question: { items = [] }, answer, verdict, onChange }: InputProps) {
  const [said, say] = useState('');
  const given = Array.isArray(answer) ? answer.flatMap((id) => items.filter((item) => item.id === id)) : [];
  const isGiven = given.length === items.length;
  const order = isGiven ? given : items;
  const ids = order.map(({ id }) => id);

  function move(id: string, text: string, to: number) {
    if (to < 0 || to >= ids.length) return;
    onChange(ids.filter((other) => other !== id).toSpliced(to, 0, id));
    say(`${withoutBackticks(text)} is now ${to + 1} of ${ids.length}.`);
  }

  return (
    <>
      <ol className={styles.rows}>
        {order.map(({ id, text }, index) => (
          <li key={id} className={styles.row} data-correct={markOf(verdict, id)}>
            <b aria-hidden>{index + 1}</b>
            <span>
              <InlineText text={text} />
            </span>
            <Mark correct={markOf(verdict, id)} />
            {MOVES.map(({ name, by, Icon }) => (
              <Button
                key={name}
                variant="ghost"
                iconOnly
                aria-label={`Move ${name}: ${withoutBackticks(text)}`}
                // Not `disabled`, which would drop the keyboard's focus at the end of the list.
                aria-disabled={!ids[index + by]}
                onClick={() => move(id, text, index + by)}
              >
                <Icon size={18} />
              </Button>
            ))}
          </li>
        ))}
      </ol>
      {!isGiven && (
        <p className={styles.setting}>
          Move items with the arrows, or{' '}
          <button type="button" onClick={() => onChange(ids)}>
            keep this order
          </button>
          .
        </p>
      )}
      <span className="visually-hidden" aria-live="polite">
        {said}
      </span>
    </>
  );
}
