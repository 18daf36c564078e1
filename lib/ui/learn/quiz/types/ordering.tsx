import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { isBlank } from '../../../../quiz/answer.ts';
import type { ReviewedQuestion } from '../../../../quiz/review.ts';
import { plainOf, type Text } from '../../../../quiz/text.ts';
import { Button } from '../../../kit/button.tsx';
import { type InputProps, Mark, markOf } from '../inputs/input-props.tsx';
import { listOf, ReviewedRows } from '../inputs/reviewed-rows.tsx';
import styles from '../question.module.css';
import { QuestionText } from '../question-text.tsx';
import { PARTIAL_CREDIT, type QuestionView } from './question-view.ts';

const MOVES = [
  { name: 'up', by: -1, Icon: ArrowUp },
  { name: 'down', by: 1, Icon: ArrowDown },
];

function Ordering({ question: { items = [] }, answer, verdict, onChange }: InputProps) {
  const [said, say] = useState('');
  const given = Array.isArray(answer) ? answer.flatMap((id) => items.filter((item) => item.id === id)) : [];
  const isGiven = given.length === items.length;
  const order = isGiven ? given : items;
  const ids = order.map(({ id }) => id);

  function move(id: string, text: Text, to: number) {
    if (to < 0 || to >= ids.length) return;
    onChange(ids.filter((other) => other !== id).toSpliced(to, 0, id));
    say(`${plainOf(text)} is now ${to + 1} of ${ids.length}.`);
  }

  return (
    <>
      <ol className={styles.rows}>
        {order.map(({ id, text }, index) => (
          <li key={id} className={styles.row} data-correct={markOf(verdict, id)}>
            <b aria-hidden>{index + 1}</b>
            <span>
              <QuestionText text={text} />
            </span>
            <Mark correct={markOf(verdict, id)} />
            {MOVES.map(({ name, by, Icon }) => (
              <Button
                key={name}
                variant="ghost"
                iconOnly
                aria-label={`Move ${name}: ${plainOf(text)}`}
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

function Reviewed({ review: { question, answer, verdict, key } }: { review: ReviewedQuestion }) {
  const rows = listOf(isBlank(answer) ? key : answer).flatMap((id, index) => {
    const place = listOf(key).indexOf(id);
    const remark = place >= 0 && place !== index && `Belongs at ${place + 1}`;
    return (question.items ?? [])
      .filter((item) => item.id === id)
      .map(({ text }) => ({ id, content: <QuestionText text={text} />, remark }));
  });
  return <ReviewedRows rows={rows} verdict={verdict} isNumbered />;
}

export const ordering: QuestionView<'ordering'> = {
  name: 'Ordering',
  instruction: 'Put in order',
  Input: Ordering,
  Reviewed,
  isClicked: () => true,
  untouched: ({ items }) => items?.map(({ id }) => id),
  form: [{ part: 'items' }, { part: 'fields', fields: [PARTIAL_CREDIT] }],
};
