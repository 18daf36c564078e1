import { BookOpen } from 'lucide-react';
import { createContext, use } from 'react';
import type { Explanation } from '../../../grader/explain/explanation.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import styles from './parts.module.css';

/** The lesson that explains each topic. */
export type TopicLinks = Record<string, { title: string; href: string }>;

export const Topics = createContext<TopicLinks>({});

/** An explanation, and a link to its lesson if the course has one. That opens in a new tab, to keep the run. */
export function Explained({ why }: { why: Explanation }) {
  const lesson = use(Topics)[why.topic ?? ''];
  return (
    <p className={styles.explained}>
      <InlineText text={why.text} />{' '}
      {lesson && (
        <a href={lesson.href} target="_blank" rel="noreferrer">
          <BookOpen size={13} aria-hidden />
          <span className="visually-hidden">Lesson, in a new tab: </span>
          {lesson.title}
        </a>
      )}
    </p>
  );
}
