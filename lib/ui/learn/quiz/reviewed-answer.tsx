import { isBlank, pairsOf } from '../../../quiz/answer.ts';
import type { Entry } from '../../../quiz/handles.ts';
import type { ReviewedQuestion } from '../../../quiz/review.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Feedback, Note } from './feedback.tsx';
import { Mark, markOf } from './inputs/input-props.tsx';
import styles from './question.module.css';

interface Row extends Entry {
  correct?: boolean;
  /** Beside the text: what was chosen, and what is right. */
  remarks: (string | false | undefined)[];
}

function rowsOf({ question, answer, verdict, key }: ReviewedQuestion): Row[] | undefined {
  const { type, items = [] } = question;
  const options =
    type === 'true-false' ? ['True', 'False'].map((text) => ({ id: text.toLowerCase(), text })) : question.options;
  const list = (given: typeof answer) => (Array.isArray(given) ? given : given === undefined ? [] : [String(given)]);
  if (type === 'ordering') {
    return list(isBlank(answer) ? key : answer).flatMap((id, index) => {
      const place = list(key).indexOf(id);
      const remarks = [place >= 0 && place !== index && `Belongs at ${place + 1}`];
      return items.filter((item) => item.id === id).map((item) => ({ ...item, correct: markOf(verdict, id), remarks }));
    });
  }
  if (type === 'matching') {
    const textOf = (id?: string) => options?.find((option) => option.id === id)?.text;
    return items.map(({ id, text }) => {
      const [given, right] = [textOf(pairsOf(answer)[id]), textOf(pairsOf(key)[id])];
      const remarks = [right && right !== given && `Right answer: ${right}`];
      return { id, text: given ? `${text} → ${given}` : text, correct: markOf(verdict, id), remarks };
    });
  }
  return options?.map(({ id, text }) => ({
    id,
    text,
    correct: markOf(verdict, id),
    remarks: [list(answer).includes(id) && 'Chosen', list(key).includes(id) && 'Right answer'],
  }));
}

function Written({ review: { question, answer, verdict, key, leeway } }: { review: ReviewedQuestion }) {
  const { type, unit } = question;
  const right = typeof key === 'string' && !verdict?.correct && [key, unit].filter(Boolean).join(' ');
  return (
    <>
      {!isBlank(answer) && (
        <p className={styles.written} data-type={type} data-correct={type === 'open' ? undefined : verdict?.correct}>
          {String(answer)}
        </p>
      )}
      {right && (
        <p className={styles.setting}>
          Right answer: <code>{right}</code>
          {leeway && <InlineText text={`, ${leeway}`} />}
        </p>
      )}
    </>
  );
}

const headlineOf = ({ correct, credit }: { correct: boolean; credit: number }) =>
  correct ? 'Right.' : credit > 0 ? `Partly right: ${Math.round(credit * 100)}%.` : 'Wrong.';

/**
 * An answer that can no longer change, under its `QuestionBody`. With only `question` and `answer` it gives nothing away.
 * `isKeyOnly` is for showing a question that nobody has been asked.
 */
export function ReviewedAnswer({ review, isKeyOnly }: { review: ReviewedQuestion; isKeyOnly?: boolean }) {
  const { question, answer, verdict, key, explanation, solution, dropped } = review;
  const rows = rowsOf(review);
  const isJudged = verdict && !verdict.awaitsMarking;
  const isUnanswered = isBlank(answer) && question.type !== 'lab' && !isKeyOnly;
  return (
    <div className={styles.answer}>
      {isUnanswered && (
        <p className={styles.setting}>
          Not answered.{question.type === 'ordering' && key && ' This is the right order:'}
        </p>
      )}
      {rows ? (
        <ol className={styles.rows}>
          {rows.map(({ id, text, correct, remarks }, index) => (
            <li key={id} className={`${styles.row} ${styles.reviewed}`} data-correct={correct}>
              {question.type === 'ordering' && <b aria-hidden>{index + 1}</b>}
              <span>{question.type === 'predict' ? <samp>{text}</samp> : <InlineText text={text} />}</span>
              {remarks.some(Boolean) && (
                <small>
                  <InlineText text={remarks.filter(Boolean).join(' · ')} />
                </small>
              )}
              <Mark correct={correct} />
            </li>
          ))}
        </ol>
      ) : (
        <Written review={review} />
      )}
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
