'use client';

import { MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LabComment, LabNotes } from '../../../classroom/progress/records.ts';
import { ago } from '../../../words/ago.ts';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';
import styles from './comments.module.css';

/** `children` go at the end of its heading. */
export function CommentCard({ comment, children }: { comment: LabComment; children?: ReactNode }) {
  return (
    <div className={styles.comment}>
      <div className={styles.top}>
        <MessageSquareText size={16} aria-hidden />
        <strong>{comment.author}</strong>
        <time dateTime={new Date(comment.time).toISOString()} suppressHydrationWarning>
          {ago(comment.time, Date.now())}
        </time>
        {children}
      </div>
      <p>
        <InlineText text={comment.text} />
      </p>
    </div>
  );
}

/** As its student sees it. */
export function ReceivedComment({ comment, about }: { comment: LabComment; about?: ReactNode }) {
  const api = useApi();
  const [isMarked, setMarked] = useState(false);
  const markRead = async () => isMarked || setMarked(Boolean(await api.send('POST', `comments/${comment.id}/read`)));
  return (
    <CommentCard comment={comment}>
      {about}
      {(isMarked || !comment.isRead) && (
        <Button size="small" {...api.button} aria-disabled={api.busy || isMarked} onClick={markRead}>
          {isMarked ? 'Read' : 'Mark as read'}
        </Button>
      )}
      <ErrorLine error={api.error} />
    </CommentCard>
  );
}

/** Newest first. The region is there beforehand, so that a screen reader reads one that arrives. */
export function LabComments({ notes }: { notes?: LabNotes }) {
  return (
    <div aria-live="polite" className={styles.inLab}>
      {notes?.comments.toReversed().map((comment) => (
        <ReceivedComment key={comment.id} comment={comment} />
      ))}
    </div>
  );
}

export function SharingNote() {
  return (
    <p className={styles.sharing}>
      So that they can help, your class’s staff see how your runs go, the code of your latest run, and how many hints
      you open. Failed runs and hints never cost you points.
    </p>
  );
}
