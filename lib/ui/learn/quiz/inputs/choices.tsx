import { useId } from 'react';
import type { ReviewedQuestion } from '../../../../quiz/review.ts';
import type { Text } from '../../../../quiz/text.ts';
import styles from '../question.module.css';
import { QuestionText } from '../question-text.tsx';
import { type InputProps, Mark, markOf } from './input-props.tsx';
import { listOf, ReviewedRows } from './reviewed-rows.tsx';

const contentOf = (text: Text, isOutput?: boolean) =>
  isOutput && typeof text === 'string' ? <samp>{text}</samp> : <QuestionText text={text} />;

export function Choices(props: InputProps & { takesMany?: boolean; isOutput?: boolean }) {
  const { question, answer, verdict, onChange, takesMany, isOutput } = props;
  const { options = [] } = question;
  const name = useId();
  const chosen = listOf(answer);
  const toggled = (id: string) =>
    options.map((option) => option.id).filter((other) => chosen.includes(other) !== (other === id));
  return options.map(({ id, text }) => (
    <label key={id} className={styles.option} data-correct={markOf(verdict, id)}>
      <input
        type={takesMany ? 'checkbox' : 'radio'}
        name={name}
        checked={chosen.includes(id)}
        onChange={() => onChange(takesMany ? toggled(id) : id)}
      />
      <span>{contentOf(text, isOutput)}</span>
      <Mark correct={markOf(verdict, id)} />
    </label>
  ));
}

export function ReviewedChoices({ review, isOutput }: { review: ReviewedQuestion; isOutput?: boolean }) {
  const { question, answer, verdict, key } = review;
  const rows = (question.options ?? []).map(({ id, text }) => {
    const remarks = [listOf(answer).includes(id) && 'Chosen', listOf(key).includes(id) && 'Right answer'];
    return { id, content: contentOf(text, isOutput), remark: remarks.filter(Boolean).join(' · ') };
  });
  return <ReviewedRows rows={rows} verdict={verdict} />;
}
