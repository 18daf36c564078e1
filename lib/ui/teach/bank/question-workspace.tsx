import { useEffect, useRef, useState } from 'react';
import type { BankEntry, LabChoice } from '../../../classroom/bank/records.ts';
import type { Question } from '../../../quiz/schema.ts';
import type { SaveReply } from '../../../sync/conflict-rule.ts';
import { ApiError, callApi } from '../../kit/api.ts';
import { Button } from '../../kit/button.tsx';
import { Card, PageHeading, Row, Section } from '../../kit/page.tsx';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import { EmptyState, Note } from '../../kit/status.tsx';
import { mayLeave, useLeaveGuard } from '../../kit/use-leave-guard.ts';
import styles from './bank.module.css';
import { QuestionEditor } from './editor/question-editor.tsx';
import { Preview } from './preview.tsx';

/** With a `revision` the question is changed. Without one, a new one is made from it. */
export interface Task {
  question?: Question;
  revision?: number;
  copyOf?: { course: string; quiz: string; question: string };
  isPublic?: boolean;
}

interface WorkspaceProps {
  task: Task;
  labs: LabChoice[];
  /** With what was saved, or with nothing after Cancel. */
  onDone(entry?: BankEntry): void;
}

/** `theirs` is absent when the question was deleted elsewhere. */
type Clash = { theirs?: BankEntry };

export function QuestionWorkspace({ task: opened, labs, onDone }: WorkspaceProps) {
  const [task, setTask] = useState(opened);
  const [edit, setEdit] = useState<{ valid?: Question; shown?: Question }>();
  const [request, setRequest] = useState<{ busy?: boolean; error?: string; clash?: Clash }>({});
  const top = useRef<HTMLDivElement>(null);
  const mine = edit ? edit.valid : task.question;
  const shown = edit?.shown ?? task.question;
  const { clash, error, busy } = request;
  useLeaveGuard(edit !== undefined);
  useEffect(() => {
    top.current?.querySelector('select')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  async function save(question: Question | undefined, revision: number | undefined) {
    if (!question || busy) return;
    setRequest({ busy: true });
    try {
      if (revision === undefined) {
        return onDone(await callApi('bank/questions', { method: 'POST', body: { question, copyOf: task.copyOf } }));
      }
      const call = { method: 'PUT' as const, body: { question, revision } };
      const reply = await callApi<SaveReply<BankEntry>>(`bank/questions/${question.id}`, call);
      if (!reply.saved) return setRequest({ clash: { theirs: reply.theirs } });
      onDone({ question, revision: reply.revision, isPublic: task.isPublic ?? false });
    } catch (failure) {
      const isGone = revision !== undefined && failure instanceof ApiError && failure.status === 404;
      setRequest(isGone ? { clash: {} } : { error: (failure as Error).message });
    }
  }

  function takeTheirs(theirs: BankEntry) {
    setTask(theirs);
    setEdit(undefined);
    setRequest({});
  }

  const theirs = clash?.theirs;
  return (
    <>
      <PageHeading
        title={task.revision !== undefined ? 'Edit question' : task.question ? 'Edit your copy' : 'New question'}
        lead="It is kept in your bank. Work that is already assigned keeps the version that it was set with."
      />
      {task.isPublic && (
        <Note tone="warn">
          Students can look up the answer to this question. Change what it asks before you grade with it.
        </Note>
      )}
      <div className={styles.split} ref={top}>
        <Card>
          <QuestionEditor
            key={task.revision}
            {...{ labs, busy, question: task.question }}
            onEdit={(valid) => setEdit({ valid, shown: valid ?? shown })}
            onSave={(question) => save(question, task.revision)}
            onCancel={() => (!edit || mayLeave()) && onDone()}
          >
            {error && (
              <Note tone="bad" role="alert">
                <Paragraphs text={error} />
              </Note>
            )}
            {clash && (
              <Note tone="warn" role="alert">
                <p>
                  This question was {theirs ? 'changed' : 'deleted'} in another tab or on another device, so yours is
                  not saved yet.
                </p>
                <Row className={styles.choices}>
                  <Button size="small" disabled={!mine} onClick={() => save(mine, undefined)}>
                    Save mine as a new question
                  </Button>
                  {theirs && (
                    <>
                      <Button size="small" disabled={!mine} onClick={() => save(mine, theirs.revision)}>
                        Replace it with mine
                      </Button>
                      <Button size="small" onClick={() => takeTheirs(theirs)}>
                        Discard mine
                      </Button>
                    </>
                  )}
                </Row>
              </Note>
            )}
          </QuestionEditor>
        </Card>
        <div className={styles.beside}>
          <Section title={theirs ? 'The other version' : 'Preview'}>
            {shown ? (
              <Preview subject={{ of: 'question', question: theirs?.question ?? shown }} />
            ) : (
              <EmptyState title="Nothing to show yet">The question appears here once it is complete.</EmptyState>
            )}
          </Section>
        </div>
      </div>
    </>
  );
}
