import { pairsOf } from '../../../../quiz/answer.ts';
import type { ReviewedQuestion } from '../../../../quiz/review.ts';
import { plainOf, type Text } from '../../../../quiz/text.ts';
import { type InputProps, Mark, markOf } from '../inputs/input-props.tsx';
import { ReviewedRows } from '../inputs/reviewed-rows.tsx';
import styles from '../question.module.css';
import { QuestionText } from '../question-text.tsx';
import { PARTIAL_CREDIT, type QuestionView } from './question-view.ts';

/** A closed menu on a phone shows about this much. */
const FITS_IN_MENU = 32;

const fitsInMenu = (text: Text) =>
  typeof text === 'string'
    ? text.length <= FITS_IN_MENU
    : text.plain.length <= FITS_IN_MENU && !text.isBlock && !text.styles && !text.html.includes('<img');

function Matching({ question: { items = [], options = [] }, answer, verdict, onChange }: InputProps) {
  const pairs = pairsOf(answer);
  const isListed = options.some(({ text }) => !fitsInMenu(text));
  const match = (item: string, option: string) =>
    onChange(Object.fromEntries(Object.entries({ ...pairs, [item]: option }).filter(([, chosen]) => chosen)));
  return (
    <>
      {isListed && (
        <ol className={styles.legend} aria-label="Options">
          {options.map(({ id, text }) => (
            <li key={id}>
              <QuestionText text={text} />
            </li>
          ))}
        </ol>
      )}
      {items.map(({ id, text }) => (
        <div key={id} className={`${styles.row} ${styles.pair}`} data-correct={markOf(verdict, id)}>
          <span>
            <QuestionText text={text} />
          </span>
          <Mark correct={markOf(verdict, id)} />
          <select aria-label={plainOf(text)} value={pairs[id] ?? ''} onChange={({ target }) => match(id, target.value)}>
            <option value="">Choose…</option>
            {options.map((option, index) => (
              <option key={option.id} value={option.id}>
                {isListed && `${index + 1}. `}
                {plainOf(option.text)}
              </option>
            ))}
          </select>
        </div>
      ))}
    </>
  );
}

function Reviewed({ review: { question, answer, verdict, key } }: { review: ReviewedQuestion }) {
  const textOf = (id?: string) => question.options?.find((option) => option.id === id)?.text;
  const rows = (question.items ?? []).map(({ id, text }) => {
    const [given, right] = [textOf(pairsOf(answer)[id]), textOf(pairsOf(key)[id])];
    const content = (
      <>
        <QuestionText text={text} />
        {given && ' → '}
        {given && <QuestionText text={given} />}
      </>
    );
    const remark = right && right !== given && (
      <>
        Right answer: <QuestionText text={right} />
      </>
    );
    return { id, content, remark };
  });
  return <ReviewedRows rows={rows} verdict={verdict} />;
}

export const matching: QuestionView<'matching'> = {
  name: 'Matching',
  instruction: 'Match each one',
  Input: Matching,
  Reviewed,
  isClicked: () => true,
  isUnfinished: ({ items = [] }, answer) => Object.keys(pairsOf(answer)).length < items.length,
  hasSeveralParts: true,
  form: [
    { part: 'items', areMatched: true },
    { part: 'fields', fields: [PARTIAL_CREDIT] },
  ],
};
