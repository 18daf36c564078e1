import { MAX_OPEN_CHARACTERS, MAX_TYPED_CHARACTERS } from '../../../../quiz/answer.ts';
import styles from '../question.module.css';
import type { InputProps } from './input-props.tsx';

const AS_TYPED = { autoCapitalize: 'none', autoComplete: 'off', autoCorrect: 'off', spellCheck: false };

export function Typed({ question: { type, unit }, answer, verdict, onChange }: InputProps) {
  const value = typeof answer === 'string' ? answer : '';
  const field = { value, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };
  const maxLength = type === 'open' ? MAX_OPEN_CHARACTERS : MAX_TYPED_CHARACTERS;
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of three */}
      <label className={styles.typed} data-type={type} data-correct={type === 'open' ? undefined : verdict?.correct}>
        <span className="visually-hidden">Your answer</span>
        {type === 'open' ? (
          <textarea {...field} rows={5} maxLength={maxLength} />
        ) : type === 'predict' ? (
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
