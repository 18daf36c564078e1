import { isBlank, MAX_OPEN_CHARACTERS, MAX_TYPED_CHARACTERS } from '../../../../quiz/answer.ts';
import type { ReviewedQuestion } from '../../../../quiz/review.ts';
import { InlineText } from '../../../kit/inline-text.tsx';
import styles from '../question.module.css';
import type { InputProps } from './input-props.tsx';

const AS_TYPED = { autoCapitalize: 'none', autoComplete: 'off', autoCorrect: 'off', spellCheck: false };

export function Typed({
  question: { unit },
  answer,
  verdict,
  onChange,
  size,
}: InputProps & { size?: 'lines' | 'prose' }) {
  const value = typeof answer === 'string' ? answer : '';
  const field = { value, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };
  const maxLength = size === 'prose' ? MAX_OPEN_CHARACTERS : MAX_TYPED_CHARACTERS;
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of three */}
      <label className={styles.typed} data-size={size} data-correct={size === 'prose' ? undefined : verdict?.correct}>
        <span className="visually-hidden">Your answer</span>
        {size === 'prose' ? (
          <textarea {...field} rows={5} maxLength={maxLength} />
        ) : size === 'lines' ? (
          <textarea {...field} {...AS_TYPED} rows={2} maxLength={maxLength} />
        ) : (
          <input {...field} {...AS_TYPED} maxLength={maxLength} />
        )}
        {unit}
      </label>
      {value.length > maxLength * 0.9 && (
        <p className={styles.setting}>Room for {(maxLength - value.length).toLocaleString('en')} more characters.</p>
      )}
    </>
  );
}

export function ReviewedTyped({ review, isProse }: { review: ReviewedQuestion; isProse?: boolean }) {
  const { question, answer, verdict, key, leeway } = review;
  const right = typeof key === 'string' && !verdict?.correct && [key, question.unit].filter(Boolean).join(' ');
  return (
    <>
      {!isBlank(answer) && (
        <p className={styles.written} data-prose-answer={isProse} data-correct={isProse ? undefined : verdict?.correct}>
          {String(answer)}
        </p>
      )}
      {right && (
        <p className={styles.setting}>
          Right answer: <code>{right}</code>
          {leeway && <InlineText text={`, ${leeway}`} />}
        </p>
      )}
    </>
  );
}
