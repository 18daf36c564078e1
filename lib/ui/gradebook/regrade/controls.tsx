// What the editors of a correction share.
import type { ReactNode } from 'react';
import type { Question, QuestionOf } from '../../../quiz/schema.ts';
import { Field, Select } from '../../primitives/field.tsx';
import styles from './regrade.module.css';

export interface Editing<Type extends Question['type']> {
  question: QuestionOf<Type>;
  onChange(changes: Partial<QuestionOf<Type>>): void;
}

export function Group({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

interface NumberFieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  value: number;
  min?: number;
  onChange(value: number): void;
}

/** What is typed stays as typed. The form's own validation keeps an empty field from being previewed. */
export function NumberField({ value, onChange, ...field }: NumberFieldProps) {
  return (
    <Field
      {...field}
      type="number"
      step="any"
      required
      defaultValue={value}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}

export const plain = (text: string) => text.replaceAll('`', '');
export const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);
const CREDITS = [0, 0.25, 0.5, 0.75, 1];

interface CreditProps {
  option: { text: string; credit?: number };
  onChange(credit: number | undefined): void;
}

export function Credit({ option: { text, credit = 0 }, onChange }: CreditProps) {
  return (
    <Select
      label={`Credit for ${plain(text)}`}
      hideLabel
      value={credit}
      onChange={({ target }) => onChange(Number(target.value) || undefined)}
    >
      {[...new Set([...CREDITS, credit])].sort().map((share) => (
        <option key={share} value={share}>
          {share === 0 ? 'No credit' : share === 1 ? 'Also right' : `${Math.round(share * 100)}% credit`}
        </option>
      ))}
    </Select>
  );
}

export const withChange = <Entry extends { id: string }>(entries: Entry[], id: string, changes: Partial<Entry>) =>
  entries.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry));
