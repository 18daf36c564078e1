import { Shuffle } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import type { PreviewedQuestion } from '../../../classroom/bank/records.ts';
import type { Answer } from '../../../quiz/answer.ts';
import { storedAnswer } from '../../../quiz/handles.ts';
import type { Plan } from '../../../quiz/plan.ts';
import { reviewQuestion } from '../../../quiz/review.ts';
import type { Question } from '../../../quiz/schema.ts';
import { showReview } from '../../../quiz/shown-texts.ts';
import { counted } from '../../../words/counted.ts';
import { callApi } from '../../kit/api.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/field.tsx';
import { Card, Muted, Row, Stack } from '../../kit/page.tsx';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import { Note } from '../../kit/status.tsx';
import { AnswerInput } from '../../learn/quiz/answer-input.tsx';
import { QuestionBody } from '../../learn/quiz/question-body.tsx';
import { ReviewedAnswer } from '../../learn/quiz/reviewed-answer.tsx';
import { viewOf } from '../../learn/quiz/types/registry.ts';
import styles from './bank.module.css';

export type Subject = { of: 'question'; question: Question } | { of: 'quiz'; course: string; plan: Plan };

/** Long enough that a program is not played for every key that is pressed. */
const PAUSE_MS = 400;

function usePaper(subject: Subject, seed: number) {
  const request = JSON.stringify({ ...subject, seed });
  const [reply, setReply] = useState<{ to: string; seed: number; paper?: PreviewedQuestion[]; error?: string }>();
  const isEdit = reply?.seed === seed;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new request is sent
  useEffect(() => {
    let isWanted = true;
    const load = async () => {
      const result = await callApi<PreviewedQuestion[]>('bank/preview', {
        method: 'POST',
        body: JSON.parse(request),
      }).then(
        (paper) => ({ paper }),
        (error: Error) => ({ error: error.message }),
      );
      if (isWanted) setReply({ to: request, seed, ...result });
    };
    const timer = setTimeout(load, isEdit ? PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [request]);
  return { ...reply, isLoading: reply?.to !== request };
}

function Tried({ drawn, shown, texts, label, showsKey }: PreviewedQuestion & { label: string; showsKey: boolean }) {
  const promptId = useId();
  const [answer, setAnswer] = useState<Answer>();
  const stored = answer === undefined ? undefined : storedAnswer(drawn, answer);
  const rendered = new Map(texts);
  const review = showReview(reviewQuestion(drawn, stored), (text) => rendered.get(text) ?? text);
  return (
    <Card role="group" aria-label={label} className={styles.tried}>
      <p>
        <span className="eyebrow">{label}</span>
        <Muted>
          {viewOf(shown).instruction} · {counted(shown.points, 'point')}
        </Muted>
      </p>
      <QuestionBody question={shown} promptId={promptId} />
      {shown.lab && <Note>Here a student gets the workbench for the lab {shown.lab}.</Note>}
      {showsKey ? (
        <ReviewedAnswer review={review} isKeyOnly />
      ) : (
        <AnswerInput question={shown} answer={answer} labelledBy={promptId} onChange={setAnswer} />
      )}
    </Card>
  );
}

/** What one student would get. It can be answered and marked, and nothing is recorded. */
export function Preview({ subject }: { subject: Subject }) {
  const [seed, setSeed] = useState(1);
  const [showsKey, setShowsKey] = useState(false);
  const { paper, error, isLoading, to } = usePaper(subject, seed);
  return (
    <Stack>
      <Row className={styles.spread}>
        <Row>
          <Button size="small" onClick={() => setSeed(seed + 1)}>
            <Shuffle size={15} /> Another student
          </Button>
          <Muted role="status">{isLoading ? 'Drawing…' : `Seed ${seed}`}</Muted>
        </Row>
        <Checkbox label="Show answers" checked={showsKey} onChange={({ target }) => setShowsKey(target.checked)} />
      </Row>
      {error && (
        <Note tone="bad" role="status">
          <Paragraphs text={error} />
        </Note>
      )}
      {paper?.map((question, index) => (
        <Tried
          key={`${to} ${question.shown.id}`}
          {...question}
          label={subject.of === 'quiz' ? `Question ${index + 1} of ${paper.length}` : 'As asked'}
          showsKey={showsKey}
        />
      ))}
    </Stack>
  );
}
