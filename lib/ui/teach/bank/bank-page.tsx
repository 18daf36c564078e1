'use client';

import { Copy, Plus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import type { BankEntry, ClassSharing, LabChoice } from '../../../classroom/bank/records.ts';
import { sourcesAmong } from '../../../quiz/plan.ts';
import { Button } from '../../kit/button.tsx';
import { Page, PageHeading, Section } from '../../kit/page.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { ImportButton } from './import-button.tsx';
import { nameOf, QuestionList, QuestionSummary } from './question-list.tsx';
import { type CourseQuizzes, QuizList } from './quiz-list.tsx';
import { SharedQuestions } from './shared-questions.tsx';
import { ShareButton, sharingText } from './sharing.tsx';
import { useEntries } from './use-entries.ts';
import { useWorkspace } from './use-workspace.tsx';

/** For an assistant, who has no bank of their own. */
export function SharedBanksPage(props: { entries: BankEntry[] }) {
  const { entries, put } = useEntries(props.entries);
  const { workspace, edit, behind } = useWorkspace([], put);
  return (
    <Page>
      {workspace}
      <fieldset {...behind}>
        <PageHeading title="Question bank" lead="Questions that instructors share with the staff of your classes." />
        <SharedQuestions entries={entries} hasOwnBank={false} edit={edit} />
      </fieldset>
    </Page>
  );
}

interface BankProps {
  /** The viewer's own, and those shared with them. */
  entries: BankEntry[];
  courses: CourseQuizzes[];
  labs: LabChoice[];
  sharing: ClassSharing[];
}

export function BankPage(props: BankProps) {
  const router = useRouter();
  const { entries: listed, put } = useEntries(props.entries);
  const sources = sourcesAmong(listed, props.labs);
  const all = listed.flatMap(({ question, bank }) => sources({ owner: bank?.id, question: question.id }) ?? []);
  const [entries, shared] = [all.filter(({ bank }) => !bank), all.filter(({ bank }) => bank)];
  const { workspace, edit, behind } = useWorkspace(props.labs, put);
  const [doomed, setDoomed] = useState<BankEntry>();

  const actions = (entry: BankEntry) => {
    const { question, isPublic } = entry;
    const icon = { size: 'small', variant: 'ghost', iconOnly: true } as const;
    return (
      <>
        <Button size="small" aria-label={`Edit: ${nameOf(question)}`} onClick={() => edit(entry)}>
          Edit
        </Button>
        <Button
          {...icon}
          title="Duplicate"
          aria-label={`Duplicate: ${nameOf(question)}`}
          onClick={() => edit({ question, isPublic })}
        >
          <Copy size={16} />
        </Button>
        <Button {...icon} title="Delete" aria-label={`Delete: ${nameOf(question)}`} onClick={() => setDoomed(entry)}>
          <Trash2 size={16} />
        </Button>
      </>
    );
  };

  return (
    <Page>
      {workspace}
      <fieldset {...behind}>
        <PageHeading
          title="Question bank"
          lead={`${sharingText(props.sharing)} Students see a question only inside an attempt at assigned work.`}
          actions={<ShareButton classes={props.sharing} />}
        />
        <QuizList courses={props.courses} />
        <Section
          title="Questions"
          actions={
            <>
              <ImportButton target="my bank" onImported={(report) => put(report.entries)} />
              <Button onClick={() => edit({})}>
                <Plus size={16} /> New question
              </Button>
            </>
          }
        >
          {entries.length === 0 ? (
            <EmptyState title="No questions yet">
              Write one, import some from Moodle or Canvas, or copy one of the course’s while you build a quiz.
            </EmptyState>
          ) : (
            <QuestionList label="My questions" entries={entries} actions={actions} />
          )}
        </Section>
        {shared.length > 0 && <SharedQuestions entries={shared} hasOwnBank edit={edit} />}
      </fieldset>
      <DeleteDialog
        what="question"
        path={doomed && `bank/questions/${doomed.question.id}`}
        onClose={(wasDeleted) => {
          setDoomed(undefined);
          if (wasDeleted) router.refresh();
        }}
      >
        {doomed && <QuestionSummary entry={doomed} />}
      </DeleteDialog>
    </Page>
  );
}
