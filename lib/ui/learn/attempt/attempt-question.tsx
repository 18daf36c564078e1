import { memo, type ReactNode, useId, useMemo } from 'react';
import type { ShownLab } from '../../../classroom/attempts/records.ts';
import { type Answer, isBlank, pairsOf } from '../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Row } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork } from '../../saving/use-lab-work.ts';
import { AssignedLab } from '../../workbench/lab/assigned-lab.tsx';
import { AnswerInput } from '../quiz/answer-input.tsx';
import { instructionFor, QuestionBody } from '../quiz/question-body.tsx';
import { ReviewedAnswer } from '../quiz/reviewed-answer.tsx';
import type { AnswerSlot, SlotState } from './answer-slot.ts';
import styles from './attempt.module.css';
import { SavedMark } from './saved-mark.tsx';

/** How long typing may go unsent. A click is sent at once. */
const DELAY_MS = { typed: 700, code: 1500 };

export type Progress = 'answered' | 'partly' | 'blank';

export function progressOf(question: PublicQuestion, answer: Answer | undefined, lab?: ShownLab): Progress {
  if (isBlank(answer)) return 'blank';
  const given = Object.entries(pairsOf(answer));
  if (lab) return given.some(([file, text]) => lab.starter[file] !== text) ? 'answered' : 'blank';
  return question.type === 'matching' && given.length < (question.items?.length ?? 0) ? 'partly' : 'answered';
}

interface QuestionProps {
  question: PublicQuestion;
  number: number;
  /** A lab that is the whole assignment needs no heading. */
  isAlone: boolean;
  lab?: LabView & ShownLab;
  slot: AnswerSlot;
  state: SlotState;
  locked: boolean;
  whileFull: ReactNode;
}

function LabAnswer({ lab, slot, state, locked, whileFull }: QuestionProps & { lab: LabView }) {
  const work = useMemo(
    (): LabWork => ({
      ready: true,
      signedIn: true,
      frozen: locked,
      files: isBlank(state.answer) ? lab.starter : pairsOf(state.answer),
      setFiles: (files) => slot.set(files, DELAY_MS.code),
      saveState: state.saveState,
      conflict: state.theirs
        ? { theirs: pairsOf(state.theirs.answer), keepMine: () => slot.keepMine(), takeTheirs: () => slot.takeTheirs() }
        : null,
      passed: false,
      submissions: [],
    }),
    [lab.starter, slot, state, locked],
  );
  return <AssignedLab lab={lab} work={work} whileFull={whileFull} />;
}

function Conflict({ question, slot, theirs }: { question: PublicQuestion; slot: AnswerSlot; theirs: Answer }) {
  return (
    <div className={styles.conflict}>
      <p role="alert">Another tab or device has saved this answer instead. Which do you want?</p>
      <ReviewedAnswer review={{ question, answer: theirs }} />
      <Row>
        <Button size="small" onClick={() => slot.keepMine()}>
          Keep the one on this page
        </Button>
        <Button size="small" onClick={() => slot.takeTheirs()}>
          Take the other
        </Button>
      </Row>
    </div>
  );
}

export const AttemptQuestion = memo(function AttemptQuestion(props: QuestionProps) {
  const { question, number, isAlone, lab, slot, state, locked } = props;
  const [headingId, promptId] = [useId(), useId()];
  const { answer, saveState, theirs, problem } = state;
  const isClicked = question.options !== undefined || question.items !== undefined || question.type === 'true-false';
  const refusal = problem && (
    <Note tone="bad" role="alert">
      {problem}
    </Note>
  );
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
          {counted(question.points, 'point')} · {instructionFor(question)}
        </span>
        {!isAlone && (!isBlank(answer) || saveState !== 'saved') && <SavedMark state={saveState} />}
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
          onChange={(given) => slot.set(given, isClicked ? 0 : DELAY_MS.typed)}
        />
      )}
      {isClicked && (
        <Button
          variant="ghost"
          size="small"
          className={styles.clear}
          aria-disabled={locked || isBlank(answer)}
          onClick={() => locked || isBlank(answer) || slot.set('')}
        >
          Clear my answer
        </Button>
      )}
      {theirs && !lab && <Conflict question={question} slot={slot} theirs={theirs.answer} />}
      {refusal}
    </section>
  );
});
