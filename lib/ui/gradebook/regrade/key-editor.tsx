// The controls for what decides an answer's credit. Nothing that students were shown can be edited here.
import type { ReactNode } from 'react';
import { Checkbox, Select, TextArea } from '../../primitives/field.tsx';
import { Columns, Muted } from '../../primitives/page.tsx';
import { Credit, type Editing, Group, linesOf, NumberField, plain, withChange } from './controls.tsx';
import styles from './regrade.module.css';

function Single({ question: { id: name, options }, onChange }: Editing<'single'>) {
  return (
    <Group legend="The right answer">
      {options.map((option) => (
        <div key={option.id} className={styles.line}>
          <Checkbox
            type="radio"
            name={name}
            label={plain(option.text)}
            checked={option.correct}
            onChange={() => onChange({ options: options.map((each) => ({ ...each, correct: each === option })) })}
          />
          {!option.correct && (
            <Credit
              option={option}
              onChange={(credit) => onChange({ options: withChange(options, option.id, { credit }) })}
            />
          )}
        </div>
      ))}
    </Group>
  );
}

function Multiple({ question: { options }, onChange }: Editing<'multiple'>) {
  return (
    <Group legend="The right answers">
      {options.map(({ id, text, correct }) => (
        <Checkbox
          key={id}
          label={plain(text)}
          checked={correct}
          onChange={() => onChange({ options: withChange(options, id, { correct: !correct }) })}
        />
      ))}
    </Group>
  );
}

function TrueFalse({ question: { id, answer }, onChange }: Editing<'true-false'>) {
  return (
    <Group legend="The right answer">
      {[true, false].map((value) => (
        <Checkbox
          key={`${value}`}
          type="radio"
          name={id}
          label={value ? 'True' : 'False'}
          checked={answer === value}
          onChange={() => onChange({ answer: value })}
        />
      ))}
    </Group>
  );
}

function Numeric({ question: { answer, tolerance, unit }, onChange }: Editing<'numeric'>) {
  return (
    <Columns>
      <NumberField label="The right answer" hint={unit} value={answer} onChange={(answer) => onChange({ answer })} />
      <NumberField label="Give or take" min={0} value={tolerance} onChange={(tolerance) => onChange({ tolerance })} />
    </Columns>
  );
}

function Text({ question: { answers }, onChange }: Editing<'text'>) {
  return (
    <TextArea
      label="The right answers"
      hint="One on each line."
      required
      defaultValue={answers.join('\n')}
      onChange={({ target }) => onChange({ answers: linesOf(target.value) })}
    />
  );
}

function Ordering({ question: { items }, onChange }: Editing<'ordering'>) {
  return (
    <Group legend="The right order">
      {items.map((item, index) => (
        <div key={item.id} className={styles.line}>
          {plain(item.text)}
          <Select
            label={`Place of ${plain(item.text)}`}
            hideLabel
            value={index}
            onChange={({ target }) =>
              onChange({ items: items.toSpliced(index, 1).toSpliced(Number(target.value), 0, item) })
            }
          >
            {items.map(({ id }, place) => (
              <option key={id} value={place}>
                {place + 1}
              </option>
            ))}
          </Select>
        </div>
      ))}
    </Group>
  );
}

function Matching({ question: { items, options }, onChange }: Editing<'matching'>) {
  return (
    <Columns>
      {items.map(({ id, text, match }) => (
        <Select
          key={id}
          label={plain(text)}
          value={match}
          onChange={({ target }) => onChange({ items: withChange(items, id, { match: target.value }) })}
        >
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {plain(option.text)}
            </option>
          ))}
        </Select>
      ))}
    </Columns>
  );
}

function Predict({ question: { options, mistakes }, onChange }: Editing<'predict'>) {
  const accepted = mistakes.filter(({ credit }) => credit === 1);
  const accept = (answers: string[]) => [
    ...answers.map((answer) => accepted.find((known) => known.answer === answer) ?? { answer, credit: 1 }),
    ...mistakes.filter(({ credit }) => credit !== 1),
  ];
  return (
    <Group legend="Other answers that earn credit">
      <Muted>What the program prints is always right. Double braces stand for each student’s own numbers.</Muted>
      {options?.map((option) => (
        <div key={option.id} className={styles.line}>
          <samp>{option.text}</samp>
          <Credit
            option={option}
            onChange={(credit) => onChange({ options: withChange(options, option.id, { credit }) })}
          />
        </div>
      )) ?? (
        <TextArea
          label="Also right"
          hint="One on each line."
          defaultValue={accepted.map(({ answer }) => answer).join('\n')}
          onChange={({ target }) => onChange({ mistakes: accept(linesOf(target.value)) })}
        />
      )}
    </Group>
  );
}

function Open({ question: { solution }, onChange }: Editing<'open'>) {
  return (
    <TextArea
      label="Worked solution"
      required
      value={solution}
      onChange={({ target }) => onChange({ solution: target.value })}
    />
  );
}

const EDITORS = {
  single: Single,
  multiple: Multiple,
  'true-false': TrueFalse,
  numeric: Numeric,
  text: Text,
  ordering: Ordering,
  matching: Matching,
  predict: Predict,
  open: Open,
};

export function KeyEditor(props: Editing<keyof typeof EDITORS>) {
  const { question, onChange } = props;
  const Editor = EDITORS[question.type] as (editing: typeof props) => ReactNode;
  return (
    <>
      <Editor {...props} />
      {'partialCredit' in question && (
        <Checkbox
          label="Give partial credit"
          checked={question.partialCredit}
          onChange={({ target }) => onChange({ partialCredit: target.checked })}
        />
      )}
      {(question.type === 'text' || (question.type === 'predict' && !question.options)) && (
        <Checkbox
          label="Case matters"
          checked={question.caseSensitive}
          onChange={({ target }) => onChange({ caseSensitive: target.checked })}
        />
      )}
    </>
  );
}
