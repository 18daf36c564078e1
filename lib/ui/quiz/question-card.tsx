import { CircleAlert, CircleCheck, CircleX } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { JudgedAnswer } from '../../classroom/records.ts';
import type { Answer, Verdict } from '../../quiz/answer.ts';
import type { PublicQuestion } from '../../quiz/public-question.ts';
import { Button } from '../primitives/button.tsx';
import { InlineText } from '../primitives/inline-text.tsx';
import { useHydrated } from '../primitives/use-hydrated.ts';
import { AnswerInput } from './answer-input.tsx';
import styles from './quiz.module.css';

export type QuestionView = PublicQuestion & { code: ReactNode };

interface CardProps {
  label: string;
  question: QuestionView;
  judged: JudgedAnswer | undefined;
  onCheck(answer: Answer): Promise<void>;
}

const INSTRUCTIONS: Record<PublicQuestion['type'], string> = {
  single: 'Choose one',
  multiple: 'Choose all that apply',
  'true-false': 'True or false',
  numeric: 'Enter a number',
  text: 'Type your answer',
};

function Paragraphs({ text = '' }: { text?: string }) {
  return text
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph) => (
      <p key={paragraph}>
        <InlineText text={paragraph} />
      </p>
    ));
}

function Feedback({
  verdict: { correct, credit, feedback, explanation },
  question,
}: {
  verdict: Verdict;
  question: PublicQuestion;
}) {
  const incomplete = !correct && credit > 0 && feedback.every((item) => item.correct);
  const Icon = correct ? CircleCheck : incomplete ? CircleAlert : CircleX;
  const named = (id?: string) =>
    feedback.length > 1 ? question.options?.find((option) => option.id === id)?.text : '';
  return (
    <div className={styles.feedback} data-correct={correct} data-incomplete={incomplete || undefined}>
      <Icon size={20} />
      <div>
        <strong>
          {correct ? 'Right.' : incomplete ? 'Right so far, but there is more.' : 'Not quite. Try again.'}
        </strong>
        {feedback
          .filter(({ text }) => text)
          .map(({ option, text }) => (
            <p key={option ?? text}>
              {named(option) && (
                <b>
                  <InlineText text={`${named(option)?.replace(/\.$/, '')}: `} />
                </b>
              )}
              <InlineText text={text} />
            </p>
          ))}
        <Paragraphs text={explanation} />
      </div>
    </div>
  );
}

export function QuestionCard({ label, question, judged, onCheck }: CardProps) {
  const promptId = useId();
  const hydrated = useHydrated();
  const [edited, setEdited] = useState<Answer>();
  const [request, setRequest] = useState<{ busy?: boolean; error?: string }>({});
  const answer = edited ?? judged?.answer ?? '';
  const verdict = JSON.stringify(answer) === JSON.stringify(judged?.answer) ? judged?.verdict : undefined;

  async function check() {
    if (request.busy) return;
    setRequest({ busy: true });
    const error = await onCheck(answer).catch((failure: Error) => failure.message);
    setRequest(error ? { error } : {});
  }

  return (
    <form
      aria-label={label}
      className={styles.card}
      onSubmit={(event) => {
        event.preventDefault();
        void check();
      }}
    >
      <p className={styles.label}>
        <span className="eyebrow">{label}</span> {INSTRUCTIONS[question.type]}
      </p>
      <div id={promptId} className={styles.prompt}>
        <Paragraphs text={question.prompt} />
      </div>
      {question.code}
      <fieldset aria-labelledby={promptId} disabled={!hydrated}>
        <AnswerInput
          question={question}
          answer={answer}
          verdict={verdict}
          onChange={(next) => {
            setEdited(next);
            setRequest(({ busy }) => ({ busy }));
          }}
        />
      </fieldset>
      <Button
        type="submit"
        variant={verdict || edited === undefined ? 'secondary' : 'primary'}
        disabled={!hydrated}
        aria-disabled={request.busy}
      >
        Check answer
      </Button>
      <div role="status">
        {request.error ? (
          <p className={styles.feedback}>
            <CircleAlert size={20} /> {request.error}
          </p>
        ) : (
          verdict && <Feedback verdict={verdict} question={question} />
        )}
      </div>
    </form>
  );
}
