import type { RegradeQuestion } from '../../../../classroom/regrade/versions.ts';
import type { Drop } from '../../../../quiz/paper.ts';
import type { Question } from '../../../../quiz/schema.ts';
import { Checkbox, Select } from '../../../kit/field.tsx';
import { Columns, Muted } from '../../../kit/page.tsx';
import { Note } from '../../../kit/status.tsx';
import { QuestionEditor } from '../../bank/editor/question-editor.tsx';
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

function MendedLab({ original: { mended }, draft, onChange }: Props) {
  if (!mended) return <Muted>To mend the lab itself, change it in the course. You can then move to it here.</Muted>;
  return (
    <>
      <Checkbox
        label="Move to the lab as the course has it now"
        hint="Every student’s code is run against it, with their own seed, before you confirm."
        checked={draft.labVersion !== undefined}
        onChange={({ target }) => onChange({ ...draft, labVersion: target.checked ? mended.version : undefined })}
      />
      {draft.labVersion && !mended.asksTheSame && (
        <Note tone="warn">
          Its brief or starter has changed too. Check that it asks no more than students were told.
        </Note>
      )}
    </>
  );
}

export function CorrectionEditor({ onPreview, onUndo, ...props }: Props & { onPreview(): void; onUndo(): void }) {
  const { original, draft, onChange } = props;
  const { question, dropped, labVersion } = draft;
  return (
    <div className={styles.editor}>
      <QuestionEditor
        keysOnly
        question={question}
        goals={(labVersion && original.mended?.goals) || original.goals}
        submitLabel="Preview the regrade"
        onEdit={(edited) => edited && onChange({ ...draft, question: edited })}
        onSave={onPreview}
        onCancel={onUndo}
      >
        {question.type === 'lab' && <MendedLab {...props} />}
        <Columns>
          <Select
            label="Counting"
            hint={question.pool && `New points go to every question of the pool “${question.pool}”.`}
            value={dropped ?? ''}
            onChange={({ target }) => onChange({ ...draft, dropped: (target.value as Drop) || null })}
          >
            <option value="">It counts</option>
            <option value="removed">Drop it from the total</option>
            <option value="full-credit">Give everyone its points</option>
          </Select>
        </Columns>
      </QuestionEditor>
    </div>
  );
}
