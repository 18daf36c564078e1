import type { SavedQuiz } from '../../../../classroom/bank/records.ts';
import { counted } from '../../../../words/counted.ts';
import { Button } from '../../../kit/button.tsx';
import { Row } from '../../../kit/page.tsx';
import { ErrorLine, Note } from '../../../kit/status.tsx';
import { useApi } from '../../../kit/use-api.ts';
import styles from '../bank.module.css';
import type { useAutosave } from './use-autosave.ts';

/** Opens a new quiz that has this one's questions. */
export function useCopy(course: string, { title, plan }: Pick<SavedQuiz, 'title' | 'plan'>) {
  const { send, goTo, error } = useApi({ refresh: false });
  async function copy() {
    const made = await send<SavedQuiz>('POST', 'bank/quizzes', {
      course,
      plan,
      title: `${title.slice(0, 110)} (copy)`,
    });
    if (made) goTo(`/bank/quizzes/${made.id}`);
  }
  return { copy, error };
}

export function SaveTrouble({ course, saving }: { course: string; saving: ReturnType<typeof useAutosave> }) {
  const { theirs, error, draft } = saving;
  const copying = useCopy(course, draft);
  if (!theirs && error?.status !== 404) {
    return (
      <ErrorLine
        error={
          error &&
          `Not saved. ${error.offline ? 'The server cannot be reached; this page keeps trying.' : error.message}`
        }
      />
    );
  }
  return (
    <>
      <Note tone="warn" role="alert">
        <p>
          This quiz was {theirs ? 'changed' : 'deleted'} in another tab or on another device, so your latest changes are
          not saved.
          {theirs &&
            ` That version is called “${theirs.title}” and has ${counted(theirs.plan.items.length, 'question')}.`}
        </p>
        <Row className={styles.choices}>
          <Button size="small" onClick={copying.copy}>
            Save mine as a copy
          </Button>
          {theirs && (
            <>
              <Button size="small" onClick={saving.keepMine}>
                Replace it with mine
              </Button>
              <Button size="small" onClick={saving.takeTheirs}>
                Discard mine
              </Button>
            </>
          )}
        </Row>
      </Note>
      <ErrorLine error={copying.error} />
    </>
  );
}
