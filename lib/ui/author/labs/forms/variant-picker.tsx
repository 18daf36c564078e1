import { useState } from 'react';
import { Dialog } from '../../../kit/dialog.tsx';
import { Field } from '../../../kit/field.tsx';
import { InlineText } from '../../../kit/inline-text.tsx';
import { Muted, Stack } from '../../../kit/page.tsx';
import { withFields } from '../../../kit/use-api.ts';
import styles from './forms.module.css';
import type { UnionShape } from './shapes.ts';

interface PickerProps {
  shape: UnionShape;
  onPick(kind: string): void;
}

function Variants({ shape, onPick }: PickerProps) {
  const [sought, setSought] = useState('');
  const words = sought.toLowerCase().split(/\s+/);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const found = [...shape.variants]
    .filter(([kind, { title, description }]) => has(`${kind} ${title} ${description}`))
    .sort(([, a], [, b]) => Number(has(b.title)) - Number(has(a.title)));
  return (
    <Stack>
      <form onSubmit={withFields(() => found[0] && onPick(found[0][0]))}>
        <Field
          label="Search"
          hideLabel
          type="search"
          placeholder="Search"
          data-autofocus
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      </form>
      <div className={styles.variants}>
        {found.map(([kind, { title, description }]) => (
          <button key={kind} type="button" onClick={() => onPick(kind)}>
            <b>{title}</b>{' '}
            <span>
              <InlineText text={description} />
            </span>
          </button>
        ))}
      </div>
      {found.length === 0 && <Muted>Nothing has those words.</Muted>}
    </Stack>
  );
}

export function VariantPicker(props: PickerProps & { title: string; open: boolean; onClose(): void }) {
  const { title, open, onClose, ...picker } = props;
  return (
    <Dialog open={open} onClose={onClose} title={title} shape="wide">
      <Variants {...picker} />
    </Dialog>
  );
}
