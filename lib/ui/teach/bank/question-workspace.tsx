import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { BankEntry, LabChoice, SharedBank } from '../../../classroom/bank/records.ts';
import type { Question } from '../../../quiz/schema.ts';
import { summaryOf } from '../../../quiz/text.ts';
import { isSame } from '../../../sync/is-same.ts';
import { Button } from '../../kit/button.tsx';
import { Card, PageHeading, Row, Section } from '../../kit/page.tsx';
import { EmptyState, ErrorLine, Note } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';
import { mayLeave, useLeaveGuard } from '../../kit/use-leave-guard.ts';
import { SaveNotice } from '../../saving/save-notice.tsx';
import { statusOf, withTyping } from '../../saving/save-state.ts';
import styles from './bank.module.css';
import { QuestionEditor } from './editor/question-editor.tsx';
import { Preview } from './preview.tsx';
import { useSavedQuestion } from './use-saved-question.ts';

/** With a `revision` the question is changed. Without one, a new one is made from it. */
export interface Task {
  question?: Question;
  revision?: number;
  /** The colleague's bank in which it is changed. */
  bank?: SharedBank;
  copyOf?: { course: string; quiz: string; question: string };
  isPublic?: boolean;
}

interface WorkspaceProps {
  task: Task;
  labs: LabChoice[];
  /** With what was saved, or with nothing after Cancel. */
  onDone(entry?: BankEntry): void;
}

/** What has been typed: the question if it is valid as it stands, and the last one that was. */
type Edit = { valid?: Question; shown?: Question };

function useAdding({ task, onDone }: WorkspaceProps) {
  const { send, busy, error } = useApi({ refresh: false });
  async function add(question: Question | undefined) {
    const entry = question && (await send<BankEntry>('POST', 'bank/questions', { question, copyOf: task.copyOf }));
    if (entry) onDone(entry);
  }
  return { add, busy, error };
}

interface FrameProps {
  title: string;
  isPublic?: boolean;
  bank?: SharedBank;
  shown?: Question;
  /** Previewed in place of `shown`. */
  other?: Question;
  children: ReactNode;
}

function Frame({ title, isPublic, bank, shown, other, children }: FrameProps) {
  const top = useRef<HTMLDivElement>(null);
  const question = other ?? shown;
  useEffect(() => {
    top.current?.querySelector('select')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <PageHeading
        title={title}
        lead={`It is kept in ${bank ? `${bank.name}’s` : 'your'} bank. Work that is already assigned keeps the version that it was set with.`}
      />
      {isPublic && (
        <Note tone="warn">
          Students can look up the answer to this question. Change what it asks before you grade with it.
        </Note>
      )}
      <div className={styles.split} ref={top}>
        <Card>{children}</Card>
        <div className={styles.beside}>
          <Section title={other ? 'The other version' : 'Preview'}>
            {question ? (
              <Preview subject={{ of: 'question', question }} />
            ) : (
              <EmptyState title="Nothing to show yet">The question appears here once it is complete.</EmptyState>
            )}
          </Section>
        </div>
      </div>
    </>
  );
}

function NewQuestion(props: WorkspaceProps) {
  const { task, labs, onDone } = props;
  const [edit, setEdit] = useState<Edit>();
  const { add, busy, error } = useAdding(props);
  const shown = edit?.shown ?? task.question;
  useLeaveGuard(edit !== undefined);
  return (
    <Frame title={task.question ? 'Edit your copy' : 'New question'} isPublic={task.isPublic} shown={shown}>
      <QuestionEditor
        {...{ labs, busy, question: task.question }}
        onEdit={(valid) => setEdit({ valid, shown: valid ?? shown })}
        onSave={add}
        onCancel={() => (!edit || mayLeave()) && onDone()}
      >
        <ErrorLine error={error} />
      </QuestionEditor>
    </Frame>
  );
}

function SavedQuestion({ question, revision, ...props }: WorkspaceProps & { question: Question; revision: number }) {
  const { task, labs, onDone } = props;
  const { saving, synced, save } = useSavedQuestion(question, revision, task.bank?.id);
  const adding = useAdding(props);
  const [typed, setTyped] = useState<Edit & { since: number }>();
  const edit = typed?.since === saving.replacements ? typed : undefined;
  const mine = edit ? edit.valid : saving.value;
  const isChanged = saving.isUnsaved || !isSame(mine, saving.value);
  useLeaveGuard(isChanged);

  // Whether the new wording is still public comes with the bank's next load.
  const saved = () => ({
    question: synced.current().value,
    revision: synced.revision ?? 0,
    isPublic: !!task.isPublic,
    bank: task.bank,
  });
  const saveAsNew = (
    <Button size="small" disabled={!mine} onClick={() => adding.add(mine)}>
      Save mine as a new question
    </Button>
  );

  return (
    <Frame
      title="Edit question"
      bank={task.bank}
      isPublic={task.isPublic}
      shown={edit?.shown ?? saving.value}
      other={saving.theirs}
    >
      <QuestionEditor
        key={saving.replacements}
        owner={task.bank?.id}
        {...{ labs, busy: adding.busy || saving.saveState === 'saving', question: saving.value }}
        onEdit={(valid) => setTyped({ valid, shown: valid ?? edit?.shown, since: saving.replacements })}
        onSave={async (valid) => (await save(valid)) && onDone(saved())}
        onCancel={() =>
          (!isChanged || mayLeave()) && onDone(saving.isUnsaved || synced.revision === revision ? undefined : saved())
        }
      />
      {statusOf(saving.failure) === 404 ? (
        <Note tone="warn" role="alert">
          <p>
            {task.bank
              ? 'This question was deleted, or is no longer shared with you'
              : 'This question was deleted in another tab or on another device'}
            , so yours is not saved yet.
          </p>
          <Row className={styles.choices}>{saveAsNew}</Row>
        </Note>
      ) : (
        <SaveNotice
          saving={withTyping(saving, edit?.shown)}
          subject="This question"
          show={(theirs) => `That version asks: “${summaryOf(theirs)}”`}
          action={saveAsNew}
          reveals
        />
      )}
      <ErrorLine error={adding.error} />
    </Frame>
  );
}

export function QuestionWorkspace(props: WorkspaceProps) {
  const { question, revision } = props.task;
  if (!question || revision === undefined) return <NewQuestion {...props} />;
  return <SavedQuestion {...props} question={question} revision={revision} />;
}
