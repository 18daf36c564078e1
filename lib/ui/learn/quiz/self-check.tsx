'use client';

import { CircleCheck, FlaskConical } from 'lucide-react';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import { useProgress } from '../../saving/progress-provider.tsx';
import { QuestionBody } from './question-body.tsx';
import { CardLabel, QuestionCard } from './question-card.tsx';
import styles from './quiz.module.css';
import { viewOf } from './types/registry.ts';
import { useAnswers } from './use-answers.ts';

/** Where a lab question's lab stands in the course. */
export interface LabLink {
  href: string;
  title: string;
}

type SelfCheckQuestion = PublicQuestion & { labLink?: LabLink };

function LabCard({ label, question, isPassed }: { label: string; question: SelfCheckQuestion; isPassed: boolean }) {
  return (
    <section aria-label={label} className={styles.card}>
      <CardLabel label={label}>{viewOf(question).instruction}</CardLabel>
      <QuestionBody question={question} />
      <p className={styles.lab}>
        {question.labLink && (
          <a href={question.labLink.href}>
            <FlaskConical size={17} /> Go to the lab: {question.labLink.title}
          </a>
        )}
        {isPassed && (
          <span>
            <CircleCheck size={18} /> You have passed it.
          </span>
        )}
      </p>
    </section>
  );
}

export function SelfCheck(props: { course: string; quiz: string; title: string; questions: SelfCheckQuestion[] }) {
  const { course, questions } = props;
  const { judged, check } = useAnswers(course, props.quiz);
  const { passedLabs } = useProgress();
  const isRight = ({ id, lab }: PublicQuestion) =>
    Boolean(lab ? passedLabs[`${course}/${lab}`] : judged(id)?.verdict.correct);
  const right = questions.filter(isRight).length;
  return (
    <section className={styles.quiz} aria-labelledby="quiz">
      <div className={styles.heading}>
        <h2 id="quiz">{props.title}</h2>
        <p data-done={right === questions.length}>
          {right > 0 ? `${right} of ${questions.length} right` : 'Try as often as you like'}
        </p>
      </div>
      {questions.map((question, index) => {
        const card = { label: `Question ${index + 1} of ${questions.length}`, question };
        return question.type === 'lab' ? (
          <LabCard key={question.id} {...card} isPassed={isRight(question)} />
        ) : (
          <QuestionCard
            key={question.id}
            {...card}
            judged={judged(question.id)}
            onCheck={(answer) => check(question.id, answer)}
          />
        );
      })}
    </section>
  );
}
