import { weightOf } from '../../../classroom/gradebook/regrade/changes.ts';
import type { RegradeQuestion } from '../../../classroom/gradebook/regrade/versions.ts';
import type { Drop } from '../../../quiz/paper.ts';
import type { Question } from '../../../quiz/schema.ts';
import { Checkbox, Select, TextArea } from '../../primitives/field.tsx';
import { Columns, Stack } from '../../primitives/page.tsx';
import { Note } from '../../primitives/status.tsx';
import { Paragraphs } from '../../quiz/paragraphs.tsx';
import marks from '../marks/marks.module.css';
import { type Editing, Group, NumberField, plain, withChange } from './controls.tsx';
import { KeyEditor } from './key-editor.tsx';
import styles from './regrade.module.css';

export interface Draft {
  question: Question;
  dropped: Drop | null;
  labVersion?: string;
}

interface Props {
  original: RegradeQuestion;
  draft: Draft;
  onChange(draft: Draft): void;
}

function LabEditor({
  original: { goals, mended },
  draft,
  onMove,
  question,
  onChange,
}: Editing<'lab'> & Omit<Props, 'onChange'> & { onMove(to?: string): void }) {
  return (
    <>
      {mended ? (
        <Checkbox
          label="Move to the lab as the course has it now"
          hint="Every student’s code is run again against it, with their own seed, before you confirm."
          checked={draft.labVersion !== undefined}
          onChange={({ target }) => onMove(target.checked ? mended.version : undefined)}
        />
      ) : (
        <Note>To mend the lab itself, change it in the course. It can then be moved to from here.</Note>
      )}
      {draft.labVersion && !mended?.asksTheSame && (
        <Note tone="warn">
          Its brief or starter has changed too. Check that it asks no more than students were told.
        </Note>
      )}
      <Group legend="The weight of each goal. With 0, it is dropped.">
        {((draft.labVersion && mended?.goals) || goals).map(({ id, title, hidden }) => (
          <div key={id} className={styles.line}>
            {plain(title)}
            {hidden && ' (server only)'}
            <NumberField
              label={`Weight of ${plain(title)}`}
              hideLabel
              min={0}
              value={weightOf(question, id)}
              onChange={(weight) => onChange({ weights: { ...question.weights, [id]: weight } })}
            />
          </div>
        ))}
      </Group>
      <Checkbox
        label="All or nothing"
        hint="Points only for meeting every goal that is not dropped."
        checked={question.scoring === 'all-or-nothing'}
        onChange={({ target }) => onChange({ scoring: target.checked ? 'all-or-nothing' : 'weighted' })}
      />
    </>
  );
}

/** What students read with their answers, which a corrected key may have made untrue. */
function FeedbackEditor({ question, onChange }: Editing<Question['type']>) {
  const field = (label: string, value: string | undefined, set: (text: string | undefined) => void) => (
    <TextArea
      key={label}
      label={label}
      rows={1}
      defaultValue={value}
      onChange={({ target }) => set(target.value.trim() || undefined)}
    />
  );
  const options = question.type === 'single' || question.type === 'multiple' ? question.options : [];
  return (
    <details className={marks.fold}>
      <summary>Feedback and explanation</summary>
      <Stack>
        {options.map(({ id, text, feedback }) =>
          field(`For “${plain(text)}”`, feedback, (said) =>
            onChange({ options: withChange(options, id, { feedback: said }) }),
          ),
        )}
        {question.type === 'true-false' &&
          (['true', 'false'] as const).map((value) =>
            field(`For ${value}`, question.feedback[value], (said) =>
              onChange({ feedback: { ...question.feedback, [value]: said } }),
            ),
          )}
        {'mistakes' in question && field('For a wrong answer', question.feedback, (feedback) => onChange({ feedback }))}
        {field('Explanation', question.explanation, (explanation) => onChange({ explanation }))}
      </Stack>
    </details>
  );
}

export function QuestionEditor({ original, draft, onChange }: Props) {
  const { question, dropped } = draft;
  const edit = (changes: object) => onChange({ ...draft, question: { ...question, ...changes } });
  return (
    <Stack className={styles.editor}>
      <Paragraphs text={question.prompt} />
      {question.code && <pre className={styles.code}>{question.code.trimEnd()}</pre>}
      {question.type === 'lab' ? (
        <LabEditor
          {...{ original, draft, question }}
          onChange={edit}
          onMove={(labVersion) => onChange({ ...draft, labVersion })}
        />
      ) : (
        <KeyEditor question={question} onChange={edit} />
      )}
      <Columns>
        <NumberField
          label="Points"
          hint={question.pool && `For every question of the pool “${question.pool}”.`}
          min={0}
          value={question.points}
          onChange={(points) => edit({ points })}
        />
        <Select
          label="Counting"
          value={dropped ?? ''}
          onChange={({ target }) => onChange({ ...draft, dropped: (target.value as Drop) || null })}
        >
          <option value="">It counts</option>
          <option value="removed">Drop it from the total</option>
          <option value="full-credit">Give everyone its points</option>
        </Select>
      </Columns>
      <FeedbackEditor question={question} onChange={edit} />
    </Stack>
  );
}
