import { MessageSquareText } from 'lucide-react';
import type { ReviewItem } from '../../../classroom/attempts/records.ts';
import { rounded } from '../../../classroom/gradebook/standing.ts';
import { counted } from '../../../words/counted.ts';
import { Badge, Note } from '../../kit/status.tsx';
import { ReplayedLab } from '../../workbench/lab/assigned-lab.tsx';
import type { LabSite } from '../../workbench/lab/lab-site.ts';
import { QuestionBody } from '../quiz/question-body.tsx';
import { QuestionParagraphs } from '../quiz/question-text.tsx';
import { ReviewedAnswer } from '../quiz/reviewed-answer.tsx';
import styles from './attempt.module.css';

export function StaffComment({ text }: { text: string }) {
  return (
    <div className={styles.comment}>
      <MessageSquareText size={18} aria-hidden />
      <p>
        <strong>From staff</strong>
        {text}
      </p>
    </div>
  );
}

function Points({ points, maxPoints, pending }: NonNullable<ReviewItem['score']>) {
  if (pending) return <Badge tone="info">{pending === 'grading' ? 'Being graded' : 'Awaiting marking'}</Badge>;
  const tone = maxPoints === 0 ? 'neutral' : points >= maxPoints ? 'good' : points > 0 ? 'warn' : 'bad';
  return (
    <Badge tone={tone}>
      {rounded(points)} / {rounded(maxPoints)}
    </Badge>
  );
}

function HandedInLab({ lab, site }: { lab: NonNullable<ReviewItem['lab']>; site: LabSite }) {
  const { shown, submission, unshownGoals } = lab;
  const untouched = { id: 'starter', time: 0, files: shown.starter, seed: 1, status: 'local', grade: null } as const;
  if (submission?.status === 'grading') return <p className={styles.aside}>The server is running your code…</p>;
  return (
    <>
      {!submission && <p className={styles.aside}>No code was handed in for this lab. This is its starter.</p>}
      {submission?.status === 'faulted' && (
        <Note tone="warn">
          The server could not grade this lab, and this is not your fault. Your code is safe, and staff will mark it or
          have it graded again.
        </Note>
      )}
      {submission && unshownGoals > 0 && (
        <p className={styles.aside}>
          The score also counts {counted(unshownGoals, 'goal')} that only the server checks, shown when answers are
          released.
        </p>
      )}
      <ReplayedLab lab={{ ...shown, ...site }} submission={submission ?? untouched} />
    </>
  );
}

export function ReviewList({ items, site, isLab }: { items: ReviewItem[]; site: LabSite; isLab: boolean }) {
  const visible = items.filter(({ reviewed, lab }) => reviewed || lab);
  const sections = visible.map(({ id, number, score, comment, reviewed, lab }) => (
    <section key={id} aria-label={`Question ${number}`} className={lab ? styles.labQuestion : styles.question}>
      <div className={isLab ? 'visually-hidden' : styles.label}>
        <h2>Question {number}</h2>
        {score && <Points {...score} />}
      </div>
      {reviewed && <QuestionBody question={reviewed.question} />}
      {reviewed && <ReviewedAnswer review={reviewed} />}
      {lab && !isLab && <QuestionParagraphs text={lab.prompt} />}
      {comment && <StaffComment text={comment} />}
      {lab && <HandedInLab lab={lab} site={site} />}
    </section>
  ));
  return (
    <>
      {items.some(({ isHeld }) => isHeld) && (
        <Note>Some of this review stays hidden until other graded work of yours is released.</Note>
      )}
      {sections}
    </>
  );
}
