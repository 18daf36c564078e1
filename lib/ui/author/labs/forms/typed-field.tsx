import { useId, useState } from 'react';
import type { Path } from '../../../../authoring/studio/labs/yaml-edit.ts';
import { isSame } from '../../../../sync/is-same.ts';
import { Field, Select, TextArea } from '../../../kit/field.tsx';
import { InlineText } from '../../../kit/inline-text.tsx';
import { isWithin, useLabForm } from './form-context.ts';
import styles from './forms.module.css';
import { offersFor } from './names.ts';
import type { ChoiceShape, Field as FieldOfShape, Shape, TypedShape } from './shapes.ts';
import { textFor, valueFrom } from './typed-text.ts';

export interface ValueProps<Of extends Shape = Shape> {
  shape: Of;
  path: Path;
  value: unknown;
  /** The keys that follow this one in the schema. */
  before?: string[];
  /** In place of the shape's title, for an entry of a list. */
  label?: string;
  /** Left empty, it is left out. */
  isOptional?: boolean;
}

const ROWS = { prose: 2, lines: 3, table: 2 } as Record<string, number | undefined>;

/** A file wraps its lines at another width than a field does, and only a blank line means anything. */
const unwrapped = (text: string) => text.trim().replace(/(?<=\S) *\n *(?=\S)/g, ' ');

const SENTENCES = ['title', 'label', 'when', 'advice'];

/** A field that needs no description is a label or a title. */
export const isWide = ({ key, shape }: FieldOfShape) =>
  shape.kind === 'typed'
    ? ROWS[shape.widget] !== undefined || SENTENCES.includes(key) || !shape.description
    : shape.kind !== 'choice';

function useLabelling({ shape, path, label, value }: ValueProps) {
  const problem = useLabForm().problems.find((one) => isWithin(one.path, path));
  const hint = problem ? (
    <span className={styles.fault}>
      <InlineText text={value === '' ? `Fill this in. ${shape.description}` : problem.inForm} />
    </span>
  ) : (
    !label && <InlineText text={shape.description} />
  );
  return { label: label ?? shape.title, hideLabel: label !== undefined, hint, 'aria-invalid': problem && true };
}

export function TypedField(props: ValueProps<TypedShape>) {
  const { shape, path, value, before, isOptional } = props;
  const { widget } = shape;
  const { names, change } = useLabForm();
  const labelling = useLabelling(props);
  const list = useId();
  // Several texts can mean one value, and the field keeps the one that was typed.
  const [typed, setTyped] = useState<string>();
  const read = (text: string) => (isOptional && text === '' ? undefined : valueFrom(widget, text));
  const stored = widget === 'prose' ? unwrapped(textFor(widget, value)) : textFor(widget, value);
  const control = {
    ...labelling,
    value: typed !== undefined && isSame(read(typed), value) ? typed : stored,
    spellCheck: widget === 'prose' || widget === 'plain',
    'data-code': !['prose', 'plain', 'text'].includes(widget) || undefined,
    onChange({ target }: { target: { value: string } }) {
      setTyped(target.value);
      change({ set: path, to: read(target.value), before });
    },
  };
  const rows = ROWS[widget];
  if (rows) {
    const lines = control.value.split('\n').reduce((sum, line) => sum + 1 + Math.floor(line.length / 76), 0);
    return (
      <TextArea
        {...control}
        rows={Math.min(18, Math.max(rows, lines))}
        placeholder={widget === 'table' ? 'name: value' : undefined}
      />
    );
  }
  const offers = offersFor(shape, names);
  return (
    <>
      <Field {...control} autoComplete="off" list={offers.length > 0 ? list : undefined} />
      <datalist id={list}>
        {offers.map((offer) => (
          <option key={offer} value={offer} />
        ))}
      </datalist>
    </>
  );
}

const wordFor = (value: unknown) => (typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value));

/** One that is unset shows the first value, which is the usual one. */
export function ChoiceField(props: ValueProps<ChoiceShape>) {
  const { shape, path, value = shape.values[0], before } = props;
  const { change } = useLabForm();
  const values = shape.values.some((each) => String(each) === String(value)) ? shape.values : [...shape.values, value];
  return (
    <Select
      {...useLabelling(props)}
      value={String(value)}
      onChange={({ target }) => change({ set: path, to: values[target.selectedIndex], before })}
    >
      {values.map((each) => (
        <option key={String(each)} value={String(each)}>
          {wordFor(each)}
        </option>
      ))}
    </Select>
  );
}
