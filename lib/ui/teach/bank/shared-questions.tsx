import { useState } from 'react';
import type { BankEntry } from '../../../classroom/bank/records.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Section } from '../../kit/page.tsx';
import { EmptyState } from '../../kit/status.tsx';
import styles from './builder/builder.module.css';
import { Preview } from './preview.tsx';
import { nameOf, QuestionList } from './question-list.tsx';
import type { Task } from './question-workspace.tsx';

/** `hasOwnBank` is false for an assistant. */
export function SharedQuestions(props: { entries: BankEntry[]; hasOwnBank: boolean; edit(task: Task): void }) {
  const { entries, hasOwnBank, edit } = props;
  const [viewed, setViewed] = useState<BankEntry>();
  const actions = (entry: BankEntry) => {
    const { question, isPublic, bank } = entry;
    const button = (name: string, onClick: () => void) => (
      <Button size="small" aria-label={`${name}: ${nameOf(question)}`} onClick={onClick}>
        {name}
      </Button>
    );
    return (
      <>
        {bank?.canEdit ? button('Edit', () => edit(entry)) : button('View', () => setViewed(entry))}
        {hasOwnBank && button('Copy to my bank', () => edit({ question, isPublic }))}
      </>
    );
  };
  return (
    <Section
      title="Shared with me"
      lead={hasOwnBank ? 'To use one in a quiz, choose Add questions in the quiz.' : undefined}
    >
      {entries.length === 0 ? (
        <EmptyState title="No questions yet">Questions appear here as your colleagues write them.</EmptyState>
      ) : (
        <QuestionList label="Shared questions" entries={entries} actions={actions} />
      )}
      <Dialog open={viewed !== undefined} onClose={() => setViewed(undefined)} title="Preview" shape="wide">
        <div className={styles.paper}>
          {viewed && <Preview subject={{ of: 'question', question: viewed.question }} />}
        </div>
      </Dialog>
    </Section>
  );
}
