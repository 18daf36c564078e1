'use client';

import { Eye, ListPlus, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { BankEntry, CourseEntry, ImportReport, LabChoice, SavedQuiz } from '../../../../classroom/bank/records.ts';
import { fillPlan, type Plan, type PlanItem, sourcesAmong } from '../../../../quiz/plan.ts';
import { paperSize } from '../../../../quiz/pools.ts';
import { counted } from '../../../../words/counted.ts';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { isSiteUp } from '../../../kit/is-site-up.ts';
import { Muted, Page, PageHeading, Row, Stack } from '../../../kit/page.tsx';
import { EmptyState } from '../../../kit/status.tsx';
import { useProgressStore } from '../../../saving/progress-provider.tsx';
import { SaveIndicator } from '../../../saving/save-indicator.tsx';
import { quizSource } from '../../../saving/sources.ts';
import { SyncedValue } from '../../../saving/synced-value.ts';
import { useSynced } from '../../../saving/use-synced.ts';
import { DeleteDialog } from '../delete-dialog.tsx';
import { ImportButton } from '../import-button.tsx';
import { Preview } from '../preview.tsx';
import { useEntries } from '../use-entries.ts';
import { useWorkspace } from '../use-workspace.tsx';
import type { TaughtClass } from './assign-links.tsx';
import styles from './builder.module.css';
import { type Entry, ItemList, isEditable } from './item-list.tsx';
import { Picker } from './picker.tsx';
import { withItem, withItems } from './plan-edits.ts';
import { QuizNotice } from './quiz-notice.tsx';
import { Sidebar } from './sidebar.tsx';

interface BuilderProps {
  quiz: SavedQuiz;
  courseTitle: string;
  /** Of the viewer's own bank, and of those shared with them. */
  inBanks: BankEntry[];
  inCourse: CourseEntry[];
  labs: LabChoice[];
  classes: TaughtClass[];
}

export function Builder({ quiz, courseTitle, inCourse, labs, classes, ...props }: BuilderProps) {
  const router = useRouter();
  const { local } = useProgressStore();
  const opened = { value: { title: quiz.title, plan: quiz.plan }, revision: quiz.revision };
  const [saving, synced] = useSynced(() => new SyncedValue(quizSource(local, quiz.id), opened));
  // The pages that the router keeps for Back would list the quiz as it was.
  useEffect(() => {
    const first = synced.revision;
    return () =>
      void synced.flush().then(async () => synced.revision !== first && (await isSiteUp()) && router.refresh());
  }, [synced, router]);
  const { entries: inBanks, put } = useEntries(props.inBanks);
  const { workspace, edit, behind } = useWorkspace(labs, put);
  const [dialog, setDialog] = useState<'add' | 'preview' | 'delete'>();
  const { course } = quiz;
  const { title, plan } = saving.value;
  const sources = sourcesAmong<Entry>([...inBanks, ...inCourse], labs);
  const size = paperSize(fillPlan(title, plan, sources));

  // The question editor calls this long after the render that opened it.
  const editPlan = (change: (plan: Plan) => Plan) => {
    const { value, set } = synced.current();
    set({ ...value, plan: change(value.plan) });
  };
  const planProps = { plan, onChange: (next: Plan) => editPlan(() => next) };
  const close = () => setDialog(undefined);

  /** What is saved takes the place of `item`, or else goes at the end. */
  function open(entry?: Entry, item?: PlanItem) {
    close();
    const copyOf = entry && 'quiz' in entry ? { course, quiz: entry.quiz, question: entry.question.id } : undefined;
    const task = entry && !isEditable(entry) ? { question: entry.question, isPublic: entry.isPublic, copyOf } : entry;
    edit(task ?? {}, ({ question: { id: question }, bank }) => {
      const reference = { quiz: undefined, owner: bank?.id, question };
      if (item && !item.quiz && item.owner === reference.owner && item.question === question) return;
      editPlan((now) => (item ? withItem(now, item.id, reference) : withItems(now, [reference])));
    });
  }

  function addImported({ entries, pools }: ImportReport) {
    put(entries);
    editPlan((now) =>
      withItems(
        now,
        entries.map(({ question, pool }) => ({ question: question.id, pool })),
        pools,
      ),
    );
  }

  return (
    <Page>
      {workspace}
      <fieldset {...behind}>
        <PageHeading
          back={{ href: '/bank', label: 'Question bank' }}
          title={title.trim() || 'Untitled quiz'}
          lead={`${courseTitle} · each student gets ${counted(size.count, 'question')}, worth ${counted(size.points, 'point')}`}
          actions={
            <>
              <Muted role="status">
                <SaveIndicator state={saving.saveState} />
              </Muted>
              <Button variant="primary" disabled={plan.items.length === 0} onClick={() => setDialog('preview')}>
                <Eye size={16} /> Preview
              </Button>
            </>
          }
        />
        <QuizNotice course={course} saving={saving} onCopied={synced.abandon} />
        <div className={styles.layout}>
          <Stack>
            <Row>
              <Button onClick={() => setDialog('add')}>
                <ListPlus size={16} /> Add questions
              </Button>
              <Button onClick={() => open()}>
                <Plus size={16} /> New question
              </Button>
              <ImportButton target="this quiz and my bank" onImported={addImported} />
            </Row>
            {plan.items.length === 0 ? (
              <EmptyState title="No questions yet">
                Add some from your bank or the course, write one, or import a file.
              </EmptyState>
            ) : (
              <ItemList {...planProps} sources={sources} onEdit={(item, entry) => open(entry, item)} />
            )}
          </Stack>
          <Sidebar {...{ quiz, saving, sources, classes }} onDelete={() => setDialog('delete')} />
        </div>
      </fieldset>
      <Dialog open={dialog === 'add'} onClose={close} title="Add questions" shape="wide">
        <Picker {...planProps} inBanks={inBanks} inCourse={inCourse} onCopy={open} />
      </Dialog>
      <Dialog open={dialog === 'preview'} onClose={close} title="Preview" shape="wide">
        <div className={styles.paper}>
          <Preview subject={{ of: 'quiz', course, plan }} />
        </div>
      </Dialog>
      <DeleteDialog
        what="quiz"
        path={dialog === 'delete' ? `bank/quizzes/${quiz.id}` : undefined}
        onClose={(wasDeleted) => (wasDeleted ? synced.abandon().then(() => router.replace('/bank')) : close())}
      >
        <p>The questions of “{title}” stay in your bank.</p>
      </DeleteDialog>
    </Page>
  );
}
