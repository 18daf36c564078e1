import { ArrowRight, Check, X } from 'lucide-react';
import type { AskedQuestion, JudgedTest } from '../../../classroom/self-study/records.ts';
import { isBlank } from '../../../quiz/answer.ts';
import { passMark } from '../../../quiz/module-test.ts';
import { counted } from '../../../words/counted.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, Note } from '../../kit/status.tsx';
import { QuestionBody } from '../quiz/question-body.tsx';
import { CardLabel } from '../quiz/question-card.tsx';
import quiz from '../quiz/quiz.module.css';
import { ReviewedAnswer } from '../quiz/reviewed-answer.tsx';
import { GuestNote } from './guest-note.tsx';
import { LessonLink } from './lesson-link.tsx';
import styles from './self-study.module.css';
import { useFocusOnShow } from './use-focus-on-show.ts';

/** Where to go after a pass: the next module, or the record after the last one. */
interface Onward {
  href: string;
  label: string;
}

interface Props {
  judged: JudgedTest;
  questions: AskedQuestion[];
  courseHref: string;
  onward: Onward;
  onAgain(): void;
}

export function TestOutcome({ judged: { result, answers, isRepeat }, questions, courseHref, onward, onAgain }: Props) {
  const heading = useFocusOnShow<HTMLHeadingElement>();
  const { passed, right, total } = result;
  const rows = questions.map((asked, at) => {
    const { answer, verdict } = answers[asked.path] ?? {};
    return { ...asked, answer, verdict, number: at + 1, isRight: verdict?.correct === true };
  });
  return (
    <>
      {isRepeat && <Note>This test had already been submitted. These are the answers that arrived first.</Note>}
      <div className={styles.verdict} data-passed={passed}>
        <h2 ref={heading} tabIndex={-1}>
          {passed ? 'Passed' : 'Not passed yet'}: {right} of {total} right
        </h2>
        <p>
          {!passed && `You need ${passMark(total)} right to pass. `}
          {right === total ? (
            'You answered every question correctly.'
          ) : (
            <>
              Your <PageLink href={`${courseHref}/~review`}>review</PageLink> will bring back the{' '}
              {counted(total - right, 'question')} that you missed.
            </>
          )}
        </p>
        <ol className={styles.marks}>
          {rows.map(({ number, isRight }) => (
            <li key={number}>
              <a href={`#question-${number}`} data-right={isRight}>
                <span className="visually-hidden">Question</span> {number}
                {isRight ? (
                  <Check size={14} role="img" aria-label="right" />
                ) : (
                  <X size={14} role="img" aria-label="missed" />
                )}
              </a>
            </li>
          ))}
        </ol>
        <Row>
          {passed && (
            <PageLink href={onward.href} className={buttonClass({ variant: 'primary', className: styles.onward })}>
              {onward.label} <ArrowRight size={16} />
            </PageLink>
          )}
          <Button variant={passed ? 'secondary' : 'primary'} onClick={onAgain}>
            Take a new test
          </Button>
        </Row>
      </div>
      <GuestNote>This result is kept in this browser only.</GuestNote>
      <div className={styles.paper}>
        {rows.map(({ path, number, question, answer, verdict, isRight, lesson }) => (
          <section
            key={path}
            id={`question-${number}`}
            aria-label={`Question ${number} of ${total}`}
            className={quiz.card}
          >
            <CardLabel label={`Question ${number} of ${total}`}>
              <Badge tone={isRight ? 'good' : 'bad'}>{isRight ? 'Right' : 'Missed'}</Badge>
            </CardLabel>
            <QuestionBody question={question} />
            <ReviewedAnswer review={{ question, answer, verdict }} />
            {!isRight && (
              <p className={styles.aside}>
                {!verdict &&
                  !isBlank(answer) &&
                  'This answer is unfinished, or is not in the form that was asked for. '}
                This is explained in <LessonLink {...lesson} />.
              </p>
            )}
          </section>
        ))}
      </div>
    </>
  );
}
