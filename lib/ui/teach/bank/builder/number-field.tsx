import { useState } from 'react';
import { Field, type Labelling } from '../../../kit/field.tsx';

interface NumberProps extends Labelling {
  value: number;
  min: number;
  max: number;
  isWhole?: boolean;
  onChange(value: number): void;
}

/** Reports only numbers within bounds. Anything else stays on screen, marked, until the field is left. */
export function NumberField({ value, isWhole, onChange, ...field }: NumberProps) {
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  return (
    <Field
      {...field}
      type="number"
      required
      step={isWhole ? 1 : 'any'}
      value={typed?.text ?? value}
      aria-invalid={typed?.isValid === false}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped({ text: target.value, isValid: target.validity.valid });
        if (target.validity.valid) onChange(target.valueAsNumber);
      }}
    />
  );
}
