import { BookOpen, CalendarCheck, Clock, Signpost, Target } from 'lucide-react';
import type { Course, Lesson } from '../../../content/course.ts';
import { timeOf } from '../../../content/lesson-time.ts';
import { studyTime } from '../../../words/study-time.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './lesson.module.css';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function timeText(lesson: Lesson): string {
  const { labs, questions, total } = timeOf(lesson);
  const parts = [
    labs > 0 && `${studyTime(labs)} for the ${lesson.labIds.length === 1 ? 'lab' : 'labs'}`,
    questions > 0 && `${studyTime(questions)} for questions`,
  ].filter(Boolean);
  return `About ${studyTime(total)}${parts.length > 0 ? `, including ${parts.join(' and ')}` : ''}`;
}

export function LessonHeader({ course, lesson }: { course: Course; lesson: Lesson }) {
  const module = course.modules.find(({ lessons }) => lessons.includes(lesson));
  const prerequisites = course.lessons.filter(({ id }) => lesson.prerequisites.includes(id));
  return (
    <header className={styles.header}>
      <nav data-first-step-only aria-label="Breadcrumb" className={styles.breadcrumb}>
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
        <p data-first-step-only className={styles.summary}>
          <InlineText text={lesson.summary} />
        </p>
      )}
      <div data-first-step-only className={styles.facts}>
        <p className={styles.time}>
          <Clock size={15} /> {timeText(lesson)}
        </p>
        {module?.optional && (
          <p>
            <Signpost size={15} /> Optional
          </p>
        )}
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
        <div data-first-step-only className={styles.goals}>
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
