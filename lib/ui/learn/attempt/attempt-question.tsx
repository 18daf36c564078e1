import { memo, type ReactNode, useId } from 'react';
import type { ShownLab } from '../../../classroom/attempts/records.ts';
import { type Answer, isBlank } from '../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import { SaveIndicator } from '../../saving/save-indicator.tsx';
import { SaveNotice } from '../../saving/save-notice.tsx';
import type { Saving } from '../../saving/save-state.ts';
import { AnswerInput } from '../quiz/answer-input.tsx';
import { QuestionBody } from '../quiz/question-body.tsx';
import { ReviewedAnswer } from '../quiz/reviewed-answer.tsx';
import { viewOf } from '../quiz/types/registry.ts';
import styles from './attempt.module.css';
import { hasWritten, LabAnswer } from './lab-answer.tsx';

/** How long typing may go unsent. A click is sent at once. */
const DELAY_MS = 700;

export type Progress = 'answered' | 'partly' | 'blank';

export function progressOf(question: PublicQuestion, answer: Answer | undefined, lab?: ShownLab): Progress {
  if (answer === undefined || isBlank(answer)) return 'blank';
  if (lab) return hasWritten(answer, lab) ? 'answered' : 'blank';
  return viewOf(question).isUnfinished?.(question, answer) ? 'partly' : 'answered';
}

interface QuestionProps {
  question: PublicQuestion;
  number: number;
  /** A lab that is the whole assignment needs no heading. */
  isAlone: boolean;
  lab?: LabView & ShownLab;
  saving: Saving<Answer>;
  locked: boolean;
  whileFull: ReactNode;
}

export const AttemptQuestion = memo(function AttemptQuestion(props: QuestionProps) {
  const { question, number, isAlone, lab, saving, locked } = props;
  const [headingId, promptId] = [useId(), useId()];
  const { value: answer, saveState } = saving;
  const isClicked = viewOf(question).isClicked(question);
  const hiddenGoals = lab && lab.hiddenGoalCount > 0 && (
    <p className={styles.aside}>
      Besides the goals below, the server checks {counted(lab.hiddenGoalCount, 'more goal')} when it grades your code.
    </p>
  );
  return (
    <section
      id={`question-${number}`}
      tabIndex={-1}
      aria-labelledby={headingId}
      className={lab ? styles.labQuestion : styles.question}
    >
      <div className={isAlone ? 'visually-hidden' : styles.label}>
        <h2 id={headingId}>Question {number}</h2>
        <span className={styles.about}>
          {counted(question.points, 'point')} · {viewOf(question).instruction}
        </span>
        {!isAlone && (!isBlank(answer) || saveState !== 'saved') && <SaveIndicator state={saveState} />}
      </div>
      {!isAlone && <QuestionBody question={question} promptId={promptId} />}
      {hiddenGoals}
      {lab ? (
        <LabAnswer {...props} lab={lab} />
      ) : (
        <AnswerInput
          question={question}
          answer={answer}
          labelledBy={promptId}
          disabled={locked}
          onChange={(given) => saving.set(given, isClicked ? 0 : DELAY_MS)}
        />
      )}
      {isClicked && (
        <Button
          variant="ghost"
          size="small"
          className={styles.clear}
          aria-disabled={locked || isBlank(answer)}
          onClick={() => locked || isBlank(answer) || saving.set('')}
        >
          Clear my answer
        </Button>
      )}
      {!lab && (
        <SaveNotice
          saving={saving}
          subject="This answer"
          className={styles.conflict}
          show={(other) => <ReviewedAnswer review={{ question, answer: other }} />}
          locked={locked}
          onlyRefusals
        />
      )}
    </section>
  );
});
