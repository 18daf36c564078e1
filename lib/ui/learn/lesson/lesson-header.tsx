import { BookOpen, CalendarCheck, Clock, Target } from 'lucide-react';
import type { Course, Lesson } from '../../../content/course.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './lesson.module.css';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function LessonHeader({ course, lesson }: { course: Course; lesson: Lesson }) {
  const module = course.modules.find(({ lessons }) => lessons.includes(lesson));
  const prerequisites = course.lessons.filter(({ id }) => lesson.prerequisites.includes(id));
  return (
    <header className={styles.header}>
      <nav aria-label="Breadcrumb" className={styles.breadcrumb}>
        <ol>
          <li>
            <PageLink href={course.href}>{course.title}</PageLink>
          </li>
          {module && module.title !== lesson.title && <li>{module.title}</li>}
          <li aria-current="page">{lesson.title}</li>
        </ol>
      </nav>
      <h1>{lesson.title}</h1>
      {lesson.summary && (
        <p className={styles.summary}>
          <InlineText text={lesson.summary} />
        </p>
      )}
      <div className={styles.facts}>
        <p>
          <Clock size={15} /> {lesson.readingMinutes} min read
        </p>
        {lesson.checked && (
          <p>
            <CalendarCheck size={15} />
            <span>
              Checked <time dateTime={lesson.checked}>{DAY.format(new Date(lesson.checked))}</time>
            </span>
          </p>
        )}
        {prerequisites.length > 0 && (
          <p>
            <BookOpen size={15} /> Builds on
            {prerequisites.map(({ href, title }) => (
              <PageLink key={href} href={href}>
                {title}
              </PageLink>
            ))}
          </p>
        )}
      </div>
      {lesson.goals.length > 0 && (
        <div className={styles.goals}>
          <h2 className="eyebrow">You will learn to</h2>
          <ul>
            {lesson.goals.map((goal) => (
              <li key={goal}>
                <Target size={16} />
                <span>
                  <InlineText text={goal} />
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </header>
  );
}
