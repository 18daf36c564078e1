import { Plus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { MAX_ENTRIES } from '../../../../quiz/answer.ts';
import { capitalised } from '../../../../words/capitalised.ts';
import { Button } from '../../../kit/button.tsx';
import { type Labelling, TextArea } from '../../../kit/field.tsx';
import { MoveButton, RemoveButton } from '../../../kit/list-buttons.tsx';
import { newRow, type Row } from './draft.ts';
import styles from './editor.module.css';

export const typing = (set: (text: string) => void) => (event: { target: { value: string } }) =>
  set(event.target.value);

/** One line that grows with its text. */
export function Line({ className = '', ...props }: Labelling & ComponentProps<'textarea'>) {
  return <TextArea rows={1} className={`${styles.line} ${className}`} data-prose-field {...props} />;
}

export function CodeArea(props: Labelling & ComponentProps<'textarea'>) {
  return <TextArea className={styles.code} rows={6} wrap="off" spellCheck={false} autoCapitalize="none" {...props} />;
}

/** Arrows that keep the keyboard's focus at either end of a list, as `disabled` would not. */
export function Movers<Item>(props: { name: string; list: Item[]; index: number; onChange(list: Item[]): void }) {
  const { name, list, index, onChange } = props;
  return ([-1, 1] as const).map((step) => {
    const to = index + step;
    const [item, other] = [list[index], list[to]];
    return (
      <MoveButton
        key={step}
        name={name}
        step={step}
        aria-disabled={other === undefined}
        onClick={() => item !== undefined && other !== undefined && onChange(list.with(index, other).with(to, item))}
      />
    );
  });
}

interface RowsProps {
  legend: string;
  hint?: string;
  /** In lower case: "option". */
  noun: string;
  rows: Row[];
  onChange(rows: Row[]): void;
  atLeast?: number;
  canMove?: boolean;
  /** No row can be added or removed. */
  isFixed?: boolean;
  children(row: Row, edit: (fields: Partial<Row>) => void, name: string): ReactNode;
}

export function Rows({ legend, hint, noun, rows, onChange, atLeast = 0, canMove, isFixed, children }: RowsProps) {
  const list = useRef<HTMLFieldSetElement>(null);
  function changeThenFocus(next: Row[], selector: string) {
    flushSync(() => onChange(next));
    list.current?.querySelector<HTMLElement>(selector)?.focus();
  }
  return (
    <fieldset className={styles.rows} ref={list}>
      <legend>{legend}</legend>
      {hint && <p className={styles.hint}>{hint}</p>}
      {rows.map((row, index) => (
        <div key={row.id} className={styles.row}>
          <div className={styles.cells}>
            {children(
              row,
              (fields) => onChange(rows.with(index, { ...row, ...fields })),
              `${capitalised(noun)} ${index + 1}`,
            )}
          </div>
          <div className={styles.tools}>
            {canMove && <Movers name={`${noun} ${index + 1}`} list={rows} index={index} onChange={onChange} />}
            {!isFixed && rows.length > atLeast && (
              <RemoveButton
                name={`${noun} ${index + 1}`}
                onClick={() => changeThenFocus(rows.toSpliced(index, 1), ':scope > button')}
              />
            )}
          </div>
        </div>
      ))}
      {!isFixed && rows.length < MAX_ENTRIES && (
        <Button
          size="small"
          onClick={() =>
            changeThenFocus([...rows, newRow()], ':scope > div:last-of-type :is(textarea, input:not([type]))')
          }
        >
          <Plus size={15} /> Add {noun}
        </Button>
      )}
    </fieldset>
  );
}
