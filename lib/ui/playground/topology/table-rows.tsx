// Editing arguments or a policy's definition, a key at a time.
import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import type { PlainTable, PlainValue } from '../../../broker/events.ts';
import type { QueueKey } from '../../../broker/queues/keys.ts';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import styles from './topology.module.css';

export type KnownKeys = ReadonlyMap<string, Pick<QueueKey, 'summary' | 'value'>>;

export interface Row {
  id: number;
  key: string;
  text: string;
  /** What it was, until it is typed in. */
  value?: PlainValue;
}

export const rowsOf = (table: PlainTable): Row[] =>
  Object.entries(table).map(([key, value], id) => ({
    id,
    key,
    value,
    text: typeof value === 'string' ? value : JSON.stringify(value),
  }));

/** An exchange may be called `404`, so a key that takes text keeps what was typed. */
function valueOfRow({ key, text, value }: Row, known: KnownKeys): PlainValue {
  if (value !== undefined) return value;
  if (known.get(key.trim())?.value === 'string') return text === '""' ? '' : text;
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
}

export const tableOf = (rows: Row[], known: KnownKeys): PlainTable =>
  Object.fromEntries(
    rows.filter(({ key }) => key.trim() !== '').map((row) => [row.key.trim(), valueOfRow(row, known)]),
  );

interface TableRowsProps {
  legend: string;
  /** What one row is called. */
  noun: string;
  known: KnownKeys;
  rows: Row[];
  onRows(rows: Row[]): void;
}

const AS_TYPED = { hideLabel: true, autoComplete: 'off', autoCapitalize: 'off', spellCheck: false, maxLength: 255 };

export function TableRows({ legend, noun, known, rows, onRows }: TableRowsProps) {
  const lists = useId();
  const change = (id: number, changes: Partial<Row>) =>
    onRows(rows.map((row) => (row.id === id ? { ...row, ...changes } : row)));
  return (
    <fieldset className={styles.rows}>
      <legend>{legend}</legend>
      <datalist id={lists}>
        {[...known].map(([name, { summary }]) => summary && <option key={name} value={name} />)}
      </datalist>
      {rows.map(({ id, key, text }, index) => {
        const { summary, value: takes } = known.get(key.trim()) ?? {};
        return (
          <div key={id}>
            <Field
              {...AS_TYPED}
              label={`Name of ${noun} ${index + 1}`}
              placeholder="Name"
              list={lists}
              value={key}
              autoFocus={key === ''}
              onChange={({ target }) => change(id, { key: target.value })}
            />
            <Field
              {...AS_TYPED}
              label={`Value of ${key || `${noun} ${index + 1}`}`}
              placeholder="Value"
              list={lists + id}
              value={text}
              onChange={({ target }) => change(id, { text: target.value, value: undefined })}
            />
            <datalist id={lists + id}>
              {typeof takes === 'object' && takes.map((choice) => <option key={choice} value={choice} />)}
            </datalist>
            <Button
              variant="ghost"
              iconOnly
              aria-label={`Remove ${key || `${noun} ${index + 1}`}`}
              onClick={() => onRows(rows.filter((row) => row.id !== id))}
            >
              <X size={16} />
            </Button>
            {summary && <p>{summary}</p>}
          </div>
        );
      })}
      <Button size="small" onClick={() => onRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, key: '', text: '' }])}>
        <Plus size={14} aria-hidden /> Add {noun === 'argument' ? 'an' : 'a'} {noun}
      </Button>
    </fieldset>
  );
}
