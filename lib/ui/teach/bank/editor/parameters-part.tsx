import { Field } from '../../../kit/field.tsx';
import type { PartProps } from './draft.ts';
import styles from './editor.module.css';
import { Rows, typing } from './rows.tsx';

export function Parameters({ draft, change, keysOnly, hint }: PartProps & { hint: string }) {
  if (keysOnly) {
    const listed = draft.parameters.map(({ text, value }) => `${text} (${value})`).join(', ');
    return listed && <p className={styles.hint}>Students had different values of {listed}.</p>;
  }
  return (
    <Rows
      {...{ legend: 'Parameters', noun: 'parameter', rows: draft.parameters }}
      hint={hint}
      onChange={(parameters) => change({ parameters })}
    >
      {(row, edit, name) => (
        <>
          <Field
            {...{ hideLabel: true, label: `${name}: name`, placeholder: 'limit', className: styles.aside }}
            value={row.text}
            onChange={typing((text) => edit({ text }))}
          />
          <Field
            {...{ hideLabel: true, label: `${name}: values`, className: styles.aside }}
            placeholder="3 to 9, or a list: 5, 10, 20"
            value={row.value}
            onChange={typing((value) => edit({ value }))}
          />
        </>
      )}
    </Rows>
  );
}
