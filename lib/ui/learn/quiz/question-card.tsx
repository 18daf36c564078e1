import { CircleAlert } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { JudgedAnswer } from '../../../classroom/records.ts';
import { type Answer, pairsOf, type Verdict } from '../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import type { SelfMarked } from '../../../quiz/self-check.ts';
import { Button } from '../../kit/button.tsx';
import { ErrorText } from '../../kit/sign-in-again.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { AnswerInput } from './answer-input.tsx';
import { Feedback, Note } from './feedback.tsx';
import shared from './question.module.css';
import { QuestionBody } from './question-body.tsx';
import styles from './quiz.module.css';
import { viewOf } from './types/registry.ts';

interface CardProps {
  label: string;
  question: PublicQuestion;
  judged: JudgedAnswer | undefined;
  onCheck(answer: Answer): Promise<void>;
}

export function CardLabel({ label, children }: { label: string; children: ReactNode }) {
  return (
    <p className={styles.label}>
      <span className="eyebrow">{label}</span> {children}
    </p>
  );
}

function headlineOf({ type }: PublicQuestion, { correct, credit, feedback }: Verdict): string {
  if (correct) return type === 'open' ? 'Marked as right.' : 'Right.';
  if (type === 'open') return 'Improve your answer, and compare again.';
  const isUnfinished = viewOf({ type }).hasSeveralParts && feedback.every((item) => item.correct);
  if (isUnfinished) return 'Right so far, but your answer is not complete.';
  return credit > 0 ? 'Partly right. Try again.' : 'Not quite. Try again.';
}

function SelfMarking({ verdict, onMark }: { verdict: Verdict; onMark(mark: SelfMarked['mark']): void }) {
  const pressed = (correct: boolean) => !verdict.awaitsMarking && verdict.correct === correct;
  return (
    <fieldset className={styles.marking}>
      <legend>Does your answer make the same points?</legend>
      <Button size="small" aria-pressed={pressed(true)} onClick={() => onMark('right')}>
        Yes, it does
      </Button>
      <Button size="small" aria-pressed={pressed(false)} onClick={() => onMark('wrong')}>
        Not yet
      </Button>
    </fieldset>
  );
}

export function QuestionCard({ label, question, judged, onCheck }: CardProps) {
  const promptId = useId();
  const hydrated = useHydrated();
  const [edited, setEdited] = useState<Answer>();
  const [request, setRequest] = useState<{ busy?: boolean; error?: string }>({});
  const isOpen = question.type === 'open';
  const checked = (isOpen && pairsOf(judged?.answer).text) || judged?.answer;
  const answer = edited ?? checked ?? '';
  const verdict = JSON.stringify(answer) === JSON.stringify(checked) ? judged?.verdict : undefined;

  async function check(given: Answer) {
    if (request.busy) return;
    setRequest({ busy: true });
    const error = await onCheck(given).catch((failure: Error) => failure.message);
    setRequest(error ? { error } : {});
  }

  return (
    <form
      aria-label={label}
      className={styles.card}
      onSubmit={(event) => {
        event.preventDefault();
        void check(answer || viewOf(question).untouched?.(question) || answer);
      }}
    >
      <CardLabel label={label}>{viewOf(question).instruction}</CardLabel>
      <QuestionBody question={question} promptId={promptId} />
      <AnswerInput
        question={question}
        answer={answer}
        verdict={verdict}
        labelledBy={promptId}
        disabled={!hydrated}
        onChange={(next) => {
          setEdited(next);
          setRequest(({ busy }) => ({ busy }));
        }}
      />
      <Button
        type="submit"
        variant={verdict || edited === undefined ? 'secondary' : 'primary'}
        disabled={!hydrated}
        aria-disabled={request.busy}
      >
        {isOpen ? 'Compare with the solution' : 'Check answer'}
      </Button>
      <div role="status" className={styles.outcome}>
        {verdict?.solution && (
          <>
            <Note title="Worked solution" text={verdict.solution} />
            <SelfMarking verdict={verdict} onMark={(mark) => void check({ text: String(answer), mark })} />
          </>
        )}
        {request.error ? (
          <p className={shared.feedback}>
            <CircleAlert size={20} /> <ErrorText error={request.error} />
          </p>
        ) : (
          verdict &&
          !verdict.awaitsMarking && (
            <Feedback question={question} verdict={verdict} headline={headlineOf(question, verdict)} />
          )
        )}
      </div>
    </form>
  );
}
