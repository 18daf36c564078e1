import { MessageSquareText } from 'lucide-react';
import { counted } from '../../../words/counted.ts';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './comments-bar.module.css';

/** Stays above every page until the student has marked the comments as read. */
export function CommentsBar({ count, classId }: { count: number; classId: string }) {
  return (
    <aside aria-label="New comments" className={styles.bar}>
      <MessageSquareText size={16} aria-hidden />
      <PageLink href={`/classes/${classId}#comments`}>You have {counted(count, 'new comment')} from staff</PageLink>
    </aside>
  );
}
