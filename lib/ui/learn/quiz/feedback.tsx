import { CircleAlert, CircleCheck, CircleX } from 'lucide-react';
import type { Verdict } from '../../../quiz/answer.ts';
import type { PublicQuestion } from '../../../quiz/public-question.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import styles from './question.module.css';

interface FeedbackProps {
  question: PublicQuestion;
  verdict: Verdict;
  headline: string;
  explanation?: string;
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
              <p key={option ?? text}>
                {about && (
                  <b>
                    <InlineText text={`${about.replace(/\.$/, '')}: `} />
                  </b>
                )}
                <InlineText text={text} />
              </p>
            );
          })}
        <Paragraphs text={explanation} />
      </div>
    </div>
  );
}

export function Note({ title, text }: { title: string; text: string }) {
  return (
    <div className={styles.note}>
      <p className="eyebrow">{title}</p>
      <Paragraphs text={text} />
    </div>
  );
}
