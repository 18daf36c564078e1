'use client';

import { isBlank } from '../../../quiz/answer.ts';
import type { ReviewedQuestion } from '../../../quiz/review.ts';
import { Feedback, Note } from './feedback.tsx';
import styles from './question.module.css';
import { viewOf } from './types/registry.ts';

const headlineOf = ({ correct, credit }: { correct: boolean; credit: number }) =>
  correct ? 'Right.' : credit > 0 ? `Partly right: ${Math.round(credit * 100)}%.` : 'Wrong.';

/**
 * An answer that can no longer change, under its `QuestionBody`. With only `question` and `answer` it gives nothing away.
 * `isKeyOnly` is for showing a question that nobody has been asked.
 */
export function ReviewedAnswer({ review, isKeyOnly }: { review: ReviewedQuestion; isKeyOnly?: boolean }) {
  const { question, answer, verdict, key, explanation, solution, dropped } = review;
  const { Input, Reviewed } = viewOf(question);
  const isJudged = verdict && !verdict.awaitsMarking;
  const isUnanswered = isBlank(answer) && Input && !isKeyOnly;
  return (
    <div className={styles.answer}>
      {isUnanswered && (
        <p className={styles.setting}>
          Not answered.{question.type === 'ordering' && key && ' This is the right order:'}
        </p>
      )}
      <Reviewed review={review} />
      {isJudged && (
        <Feedback question={question} verdict={verdict} headline={headlineOf(verdict)} explanation={explanation} />
      )}
      {solution && <Note title="Worked solution" text={solution} />}
      {!isJudged && explanation && <Note title="Explanation" text={explanation} />}
      {dropped && (
        <p className={styles.setting}>
          This question was dropped: {dropped === 'removed' ? 'it does not count.' : 'everyone gets its points.'}
        </p>
      )}
    </div>
  );
}
