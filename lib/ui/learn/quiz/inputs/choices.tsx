import { useId } from 'react';
import type { Answer } from '../../../../quiz/answer.ts';
import { InlineText } from '../../../kit/inline-text.tsx';
import styles from '../question.module.css';
import { type InputProps, Mark, markOf } from './input-props.tsx';

const TRUE_OR_FALSE = [
  { id: 'true', text: 'True' },
  { id: 'false', text: 'False' },
];

export function Choices({ question: { type, options = TRUE_OR_FALSE }, answer, verdict, onChange }: InputProps) {
  const name = useId();
  const chosen = Array.isArray(answer) ? answer : [String(answer)];
  const choose = (id: string): Answer => {
    if (type !== 'multiple') return type === 'true-false' ? id === 'true' : id;
    return options.map((option) => option.id).filter((other) => chosen.includes(other) !== (other === id));
  };
  return options.map(({ id, text }) => (
    <label key={id} className={styles.option} data-correct={markOf(verdict, id)}>
      <input
        type={type === 'multiple' ? 'checkbox' : 'radio'}
        name={name}
        checked={chosen.includes(id)}
        onChange={() => onChange(choose(id))}
      />
      <span>{type === 'predict' ? <samp>{text}</samp> : <InlineText text={text} />}</span>
      <Mark correct={markOf(verdict, id)} />
    </label>
  ));
}
