// The fields that a question's type lists for its form.
import { Checkbox, Field, TextArea } from '../../../kit/field.tsx';
import { Columns } from '../../../kit/page.tsx';
import type { FormField } from '../../../learn/quiz/types/question-view.ts';
import { type PartProps, valueIn } from './draft.ts';
import { typing } from './rows.tsx';

function OwnField({ draft, change, keysOnly, field }: PartProps & { field: FormField }) {
  const { name, label, hint, as, isShown } = field;
  const [value, isLocked] = [valueIn(draft, field), keysOnly && isShown];
  const set = (to: string | boolean) => change({ fields: { ...draft.fields, [name]: to } });
  if (as === 'switch') {
    return (
      <Checkbox
        {...{ label, hint }}
        disabled={isLocked}
        checked={value === true}
        onChange={({ target }) => set(target.checked)}
      />
    );
  }
  const typed = { label, hint, readOnly: isLocked, value: `${value}`, onChange: typing(set) };
  if (as === 'number' || as === 'word') return <Field {...typed} />;
  return <TextArea {...typed} rows={as === 'lines' ? 3 : 5} data-prose-field={as === 'prose' || undefined} />;
}

export function OwnFields({ fields, ...props }: PartProps & { fields: FormField[] }) {
  const shown = fields.map((field) => <OwnField key={field.name} {...props} field={field} />);
  return fields.length > 1 ? <Columns>{shown}</Columns> : shown;
}
