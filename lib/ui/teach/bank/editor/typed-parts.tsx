// The parts of the form for types whose answer is typed.
import { Checkbox, Field } from '../../../kit/field.tsx';
import { CreditCell, FeedbackCell, TextCell } from './choice-parts.tsx';
import type { PartProps } from './draft.ts';
import styles from './editor.module.css';
import { Line, Rows, typing } from './rows.tsx';

export function WrongAnswers({ draft, change, as }: PartProps & { as: 'number' | 'word' }) {
  return (
    <>
      {as === 'word' && (
        <Checkbox
          label="Upper and lower case must match"
          checked={draft.caseSensitive}
          onChange={({ target }) => change({ caseSensitive: target.checked })}
        />
      )}
      <Rows
        {...{ legend: 'Expected mistakes', noun: 'mistake', rows: draft.mistakes }}
        hint="Answers that get their own feedback, or some of the points."
        onChange={(mistakes) => change({ mistakes })}
      >
        {(row, edit, name) => (
          <>
            <TextCell {...{ row, edit, name }} />
            {as === 'number' && (
              <Field
                {...{ hideLabel: true, label: `${name}: tolerance`, placeholder: '±', className: styles.small }}
                value={row.value}
                onChange={typing((value) => edit({ value }))}
              />
            )}
            <FeedbackCell {...{ row, edit, name }} when="for this answer" />
            <CreditCell {...{ row, edit, name }} />
          </>
        )}
      </Rows>
      <Line
        label="Feedback for any other wrong answer"
        value={draft.feedback}
        onChange={typing((feedback) => change({ feedback }))}
      />
    </>
  );
}
