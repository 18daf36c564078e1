import { Check, X } from 'lucide-react';
import type { Answer, Verdict } from '../../quiz/answer.ts';
import type { PublicQuestion } from '../../quiz/public-question.ts';
import { InlineText } from '../primitives/inline-text.tsx';
import styles from './quiz.module.css';

interface InputProps {
  question: PublicQuestion;
  answer: Answer;
  /** Of this very answer, if it has been checked. */
  verdict: Verdict | undefined;
  onChange(answer: Answer): void;
}

const TRUE_OR_FALSE = [
  { id: 'true', text: 'True' },
  { id: 'false', text: 'False' },
];

function Choices({ question: { id: name, type, options = TRUE_OR_FALSE }, answer, verdict, onChange }: InputProps) {
  const chosen = Array.isArray(answer) ? answer : [String(answer)];
  const choose = (id: string): Answer => {
    if (type !== 'multiple') return type === 'true-false' ? id === 'true' : id;
    return options.map((option) => option.id).filter((other) => chosen.includes(other) !== (other === id));
  };
  return options.map(({ id, text }) => {
    const correct = verdict?.feedback.find(({ option }) => option === id)?.correct;
    return (
      <label key={id} className={styles.option} data-correct={correct}>
        <input
          type={type === 'multiple' ? 'checkbox' : 'radio'}
          name={name}
          checked={chosen.includes(id)}
          onChange={() => onChange(choose(id))}
        />
        <span>
          <InlineText text={text} />
        </span>
        {correct === true && <Check size={18} role="img" aria-label="(right)" />}
        {correct === false && <X size={18} role="img" aria-label="(wrong)" />}
      </label>
    );
  });
}

function Typed({ question: { unit }, answer, verdict, onChange }: InputProps) {
  return (
    <label className={styles.typed} data-correct={verdict?.correct}>
      <span className="visually-hidden">Your answer</span>
      <input
        value={String(answer)}
        onChange={(event) => onChange(event.target.value)}
        maxLength={1000}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
      {unit}
    </label>
  );
}

export function AnswerInput(props: InputProps) {
  const { type } = props.question;
  return type === 'numeric' || type === 'text' ? <Typed {...props} /> : <Choices {...props} />;
}
