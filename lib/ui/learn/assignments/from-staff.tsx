// What a student's class page says of the staff's side: their comments, and what they can see.
import type { ReceivedComment as Received } from '../../../classroom/progress/comments.ts';
import { Card, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ReceivedComment } from '../../workbench/lab/comments.tsx';
import styles from './assignments.module.css';

export function CommentList({ id, title, comments }: { id?: string; title: string; comments: Received[] }) {
  if (comments.length === 0) return null;
  return (
    <div id={id} className={styles.anchored}>
      <Section title={title}>
        {comments.map(({ href, labTitle, ...comment }) => (
          <ReceivedComment
            key={comment.id}
            comment={comment}
            about={href ? <PageLink href={href}>{labTitle}</PageLink> : <span>{labTitle}</span>}
          />
        ))}
      </Section>
    </div>
  );
}

export function WhatStaffSee() {
  return (
    <Section title="What staff can see">
      <Card className={styles.seen}>
        <p>Besides your assigned work, the staff of this class can see this about you, in this class’s course only:</p>
        <ul>
          <li>
            Which lessons and labs you have begun or passed, also before you joined, and when you were last active.
          </li>
          <li>For each lab: how many runs failed, which goals they missed, and how many hints you opened.</li>
          <li>The code of your latest run of each lab, and code that was sent to the server to be checked.</li>
          <li>How many browsers each of your attempts was opened in, and when.</li>
        </ul>
        <p>Failed runs and hints never cost you points. Staff cannot see your playground, or your other courses.</p>
      </Card>
    </Section>
  );
}
