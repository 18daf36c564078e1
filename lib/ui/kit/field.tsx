'use client';

import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './field.module.css';

export interface Labelling {
  label: string;
  hint?: ReactNode;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
  /** For the box around the label and the control. */
  className?: string;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-describedby'?: string;
}

function Labelled(props: Labelling & { control: (props: ControlProps) => ReactNode }) {
  const { label, hint, hideLabel, className = '', control } = props;
  const id = useId();
  return (
    <div className={`${styles.field} ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {control({ id, className: styles.control, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, hideLabel, className, ...input }: Labelling & ComponentProps<'input'>) {
  return <Labelled {...{ label, hint, hideLabel, className }} control={(own) => <input {...own} {...input} />} />;
}

/** Choosing the same file again, after mending it or after a failure, counts as a change. */
export function FileField({ onFile, ...field }: Labelling & ComponentProps<'input'> & { onFile(file?: File): void }) {
  return (
    <Field
      {...field}
      type="file"
      onClick={({ currentTarget }) => Object.assign(currentTarget, { value: '' })}
      onChange={({ target }) => onFile(target.files?.[0])}
    />
  );
}

/** A select's options, from their texts by value. */
export function SelectOptions({ texts }: { texts: Record<string, string> }) {
  return Object.entries(texts).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function Select({ label, hint, hideLabel, className, ...select }: Labelling & ComponentProps<'select'>) {
  return <Labelled {...{ label, hint, hideLabel, className }} control={(own) => <select {...own} {...select} />} />;
}

export function TextArea({ label, hint, hideLabel, className, ...area }: Labelling & ComponentProps<'textarea'>) {
  return <Labelled {...{ label, hint, hideLabel, className }} control={(own) => <textarea {...own} {...area} />} />;
}

/** Also a radio button, with `type="radio"`. */
export function Checkbox({ label, hint, hideLabel, className = '', ...input }: Labelling & ComponentProps<'input'>) {
  return (
    <label className={`${styles.checkbox} ${className}`}>
      <input type="checkbox" {...input} />
      <span className={hideLabel ? 'visually-hidden' : undefined}>
        {label} {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}
