'use client';

import { useEffect, useRef, useState } from 'react';
import { formatInstant, type Instant } from '../../classroom/classes/format-instant.ts';
import styles from './field.module.css';
import { Field, type Labelling, Select } from './field.tsx';
import { instantsAt, wallClockOf } from './wall-clock.ts';

interface InstantFieldProps extends Labelling {
  zone: string;
  /** The form's field, which holds ISO 8601 in UTC, or nothing. */
  name?: string;
  defaultValue?: Instant | null;
  onChange?(instant: string | null): void;
  required?: boolean;
  disabled?: boolean;
}

const isComplete = (wallClock: string) => /^\d{4}-/.test(wallClock);

/** A date and time in a named zone. It refuses an hour that the clocks skip, and asks about one that they repeat. */
export function InstantField({
  zone,
  name,
  defaultValue,
  onChange,
  hint,
  className = '',
  ...field
}: InstantFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [instant, setInstant] = useState(defaultValue ? new Date(defaultValue).toISOString() : null);
  const [wallClock, setWallClock] = useState(instant ? wallClockOf(instant, zone) : '');
  const candidates = isComplete(wallClock) ? instantsAt(wallClock, zone) : [];
  const zoneName = zone.replaceAll('_', ' ');
  const skipped = isComplete(wallClock) && candidates.length === 0;
  const problem = skipped ? `Clocks in ${zoneName} skip this time. Choose one before or after the change.` : '';
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function choose(chosen: string | null) {
    setInstant(chosen);
    onChange?.(chosen);
  }

  return (
    <div className={`${styles.field} ${className}`}>
      <Field
        {...field}
        ref={input}
        type="datetime-local"
        max="9999-12-31T23:59"
        value={wallClock}
        aria-invalid={skipped}
        hint={
          problem ||
          ((hint || !field.hideLabel) && (
            <>
              {zoneName} time. {hint}
            </>
          ))
        }
        onChange={({ target: { value } }) => {
          setWallClock(value);
          choose((isComplete(value) && instantsAt(value, zone)[0]) || null);
        }}
      />
      {candidates.length > 1 && (
        <Select
          label="Clocks show this time twice. Which one?"
          value={instant ?? candidates[0]}
          disabled={field.disabled}
          onChange={({ target }) => choose(target.value)}
        >
          {candidates.map((candidate, index) => (
            <option key={candidate} value={candidate}>
              {index === 0 ? 'First' : 'Second'}: {formatInstant(candidate, zone)}
            </option>
          ))}
        </Select>
      )}
      {name && <input type="hidden" name={name} value={instant ?? ''} />}
    </div>
  );
}
