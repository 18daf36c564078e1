import type { QuizDraft, SavedQuiz } from '../../../../classroom/bank/records.ts';
import { counted } from '../../../../words/counted.ts';
import { Button } from '../../../kit/button.tsx';
import { Row } from '../../../kit/page.tsx';
import { ErrorLine, Note } from '../../../kit/status.tsx';
import { useApi } from '../../../kit/use-api.ts';
import { SaveNotice } from '../../../saving/save-notice.tsx';
import { type Saving, statusOf } from '../../../saving/save-state.ts';
import styles from '../bank.module.css';

/** Opens a new quiz that has this one's questions. */
export function useCopy(course: string, { title, plan }: QuizDraft, onCopied?: () => unknown) {
  const { send, goTo, error } = useApi({ refresh: false });
  async function copy() {
    const made = await send<SavedQuiz>('POST', 'bank/quizzes', {
      course,
      plan,
      title: `${title.slice(0, 110)} (copy)`,
    });
    if (!made) return;
    await onCopied?.();
    goTo(`/bank/quizzes/${made.id}`);
  }
  return { copy, error };
}

interface QuizNoticeProps {
  course: string;
  saving: Saving<QuizDraft>;
  /** The unsaved changes are now in another quiz. */
  onCopied(): unknown;
}

export function QuizNotice({ course, saving, onCopied }: QuizNoticeProps) {
  const copying = useCopy(course, saving.value, onCopied);
  const copyButton = (
    <Button size="small" onClick={copying.copy}>
      Save mine as a copy
    </Button>
  );
  return (
    <>
      {statusOf(saving.failure) === 404 ? (
        <Note tone="warn" role="alert">
          <p>This quiz was deleted in another tab or on another device.</p>
          <Row className={styles.choices}>{copyButton}</Row>
        </Note>
      ) : (
        <SaveNotice
          saving={saving}
          subject="This quiz"
          show={({ title, plan }) =>
            `That version is called “${title}” and has ${counted(plan.items.length, 'question')}.`
          }
          action={copyButton}
        />
      )}
      <ErrorLine error={copying.error} />
    </>
  );
}
