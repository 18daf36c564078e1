// The parts of the form for types whose answer is typed.
import { Checkbox, Field, TextArea } from '../../../kit/field.tsx';
import { Columns } from '../../../kit/page.tsx';
import { CreditCell, FeedbackCell, TextCell } from './choice-parts.tsx';
import type { PartProps } from './draft.ts';
import styles from './editor.module.css';
import { Line, Rows, typing } from './rows.tsx';

export function WrongAnswers({ draft, change }: PartProps) {
  return (
    <>
      {draft.type !== 'numeric' && (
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
            {draft.type === 'numeric' && (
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

export function Numeric(props: PartProps) {
  const { draft, change, keysOnly } = props;
  return (
    <>
      <Columns>
        <Field label="Right answer" value={draft.answer} onChange={typing((answer) => change({ answer }))} />
        <Field label="Tolerance (±)" value={draft.tolerance} onChange={typing((tolerance) => change({ tolerance }))} />
        <Field label="Unit" readOnly={keysOnly} value={draft.unit} onChange={typing((unit) => change({ unit }))} />
      </Columns>
      <WrongAnswers {...props} />
    </>
  );
}

export function ShortText(props: PartProps) {
  return (
    <>
      <TextArea
        label="Accepted answers"
        hint="One on each line. Spacing and surrounding quotes never count."
        rows={3}
        value={props.draft.answers}
        onChange={typing((answers) => props.change({ answers }))}
      />
      <WrongAnswers {...props} />
    </>
  );
}

export function Open({ draft, change }: PartProps) {
  return (
    <TextArea
      label="Worked solution"
      hint="Markers see it beside each answer, and students once solutions are released."
      rows={5}
      value={draft.solution}
      onChange={typing((solution) => change({ solution }))}
    />
  );
}
