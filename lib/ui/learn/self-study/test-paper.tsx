import { useId, useState } from 'react';
import type { AskedQuestion } from '../../../classroom/self-study/records.ts';
import { type Answer, isBlank } from '../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useProgress } from '../../saving/progress-provider.tsx';
import { AnswerInput } from '../quiz/answer-input.tsx';
import { QuestionBody } from '../quiz/question-body.tsx';
import { CardLabel } from '../quiz/question-card.tsx';
import quiz from '../quiz/quiz.module.css';
import { viewOf } from '../quiz/types/registry.ts';
import styles from './self-study.module.css';
import type { TestSession, TestState } from './test-session.ts';
import { useFocusOnShow } from './use-focus-on-show.ts';

const isAnswered = (question: PublicQuestion, answer: Answer | undefined) =>
  answer !== undefined && !isBlank(answer) && !viewOf(question).isUnfinished?.(question, answer);

interface QuestionProps {
  number: number;
  total: number;
  question: PublicQuestion;
  answer: Answer | undefined;
  isLocked?: boolean;
  onChange(answer: Answer): void;
}

function TestQuestion({ number, total, isLocked, ...input }: QuestionProps) {
  const [promptId, label] = [useId(), `Question ${number} of ${total}`];
  return (
    <section id={`question-${number}`} tabIndex={-1} aria-label={label} className={quiz.card}>
      <CardLabel label={label}>{viewOf(input.question).instruction}</CardLabel>
      <QuestionBody question={input.question} promptId={promptId} />
      <AnswerInput {...input} labelledBy={promptId} disabled={isLocked} />
    </section>
  );
}

interface Props extends TestState {
  session: TestSession;
  paper: NonNullable<TestState['paper']>;
  questions: AskedQuestion[];
}

export function TestPaper({ session, paper, questions, isSending, error }: Props) {
  const { isFull } = useProgress();
  const lead = useFocusOnShow<HTMLParagraphElement>();
  const [isAsking, setAsking] = useState(false);
  const open = questions.flatMap(({ question, version }, at) =>
    isAnswered(question, paper.answers[version]) ? [] : at + 1,
  );

  function submit() {
    setAsking(false);
    void session.submit();
  }

  function goBack() {
    setAsking(false);
    // After the dialog has given the focus back.
    setTimeout(() => {
      const question = document.getElementById(`question-${open[0]}`);
      question?.scrollIntoView();
      question?.focus({ preventScroll: true });
    });
  }

  return (
    <div className={styles.paper}>
      <p ref={lead} tabIndex={-1} className={styles.aside}>
        {isFull
          ? 'This browser’s storage is full, so your answers last only while this page is open.'
          : 'Your answers are kept in this browser until you submit them, so you can leave and come back.'}
      </p>
      {questions.map(({ version, question }, at) => (
        <TestQuestion
          key={version}
          number={at + 1}
          total={questions.length}
          question={question}
          answer={paper.answers[version]}
          isLocked={isSending}
          onChange={(answer) => session.answer(version, answer)}
        />
      ))}
      <div className={`${styles.bar} ${styles.pinned}`}>
        <ErrorLine error={error} />
        <p>
          {questions.length - open.length} of {questions.length} answered
        </p>
        <Button
          variant={open.length > 0 ? 'secondary' : 'primary'}
          aria-disabled={isSending}
          onClick={() => (open.length > 0 && !isSending ? setAsking(true) : submit())}
        >
          {isSending ? 'Submitting…' : 'Submit answers'}
        </Button>
      </div>
      <Dialog open={isAsking} onClose={() => setAsking(false)} title="Submit your answers?">
        <Stack>
          <p>
            You have not finished {counted(open.length, 'question')}: {open.join(', ')}. An unfinished answer counts as
            wrong.
          </p>
          <Row>
            <Button variant="primary" data-autofocus onClick={goBack}>
              Keep working
            </Button>
            <Button onClick={submit}>Submit anyway</Button>
          </Row>
        </Stack>
      </Dialog>
    </div>
  );
}
