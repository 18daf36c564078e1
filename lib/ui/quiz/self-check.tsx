'use client';

import { QuestionCard, type QuestionView } from './question-card.tsx';
import styles from './quiz.module.css';
import { useAnswers } from './use-answers.ts';

export function SelfCheck(props: { course: string; quiz: string; title: string; questions: QuestionView[] }) {
  const { questions } = props;
  const { judged, check } = useAnswers(props.course, props.quiz);
  const right = questions.filter(({ id }) => judged(id)?.verdict.correct).length;
  return (
    <section className={styles.quiz} aria-labelledby="quiz">
      <div className={styles.heading}>
        <h2 id="quiz">{props.title}</h2>
        <p data-done={right === questions.length}>
          {right > 0 ? `${right} of ${questions.length} right` : 'Try as often as you like'}
        </p>
      </div>
      {questions.map((question, index) => (
        <QuestionCard
          key={question.id}
          label={`Question ${index + 1} of ${questions.length}`}
          question={question}
          judged={judged(question.id)}
          onCheck={(answer) => check(question.id, answer)}
        />
      ))}
    </section>
  );
}
