import { CircleAlert, CircleCheck, CircleX } from 'lucide-react';
import type { Verdict } from '../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import { plainOf, type Text } from '../../../quiz/text.ts';
import styles from './question.module.css';
import { QuestionParagraphs, QuestionText } from './question-text.tsx';

interface FeedbackProps {
  question: PublicQuestion;
  verdict: Verdict;
  headline: string;
  explanation?: Text;
}

export function Feedback({ question, verdict, headline, explanation = verdict.explanation }: FeedbackProps) {
  const { correct, credit, feedback } = verdict;
  const isPartly = !correct && credit > 0;
  const Icon = correct ? CircleCheck : isPartly ? CircleAlert : CircleX;
  const entries = question.items ?? (feedback.length > 1 ? question.options : undefined);
  return (
    <div className={styles.feedback} data-correct={correct} data-incomplete={isPartly || undefined}>
      <Icon size={20} />
      <div>
        <strong>{headline}</strong>
        {feedback
          .filter(({ text }) => text)
          .map(({ option, text }) => {
            const about = entries?.find(({ id }) => id === option)?.text;
            return (
              <div key={option ?? plainOf(text)}>
                {about && (
                  <b>
                    <QuestionText text={typeof about === 'string' ? about.replace(/\.$/, '') : about} />
                    {typeof about === 'string' || !(about.isBlock || about.plain.endsWith('.')) ? ': ' : ' '}
                  </b>
                )}
                <QuestionText text={text} />
              </div>
            );
          })}
        <QuestionParagraphs text={explanation} />
      </div>
    </div>
  );
}

export function Note({ title, text }: { title: string; text: Text }) {
  return (
    <div className={styles.note}>
      <p className="eyebrow">{title}</p>
      <QuestionParagraphs text={text} />
    </div>
  );
}
