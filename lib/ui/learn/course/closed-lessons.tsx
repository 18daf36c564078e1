// What a student sees of the lessons that their class has not opened.
import type { ClosedLesson } from '../../../classroom/courses/lesson-rules.ts';
import { buttonClass } from '../../kit/button.tsx';
import { NoticePage } from '../../kit/notice-page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Time } from '../../kit/time.tsx';
import styles from './syllabus.module.css';

export function ClosedLessonPage({
  rule: { opensAt, timeZone },
  courseHref,
}: {
  rule: ClosedLesson;
  courseHref: string;
}) {
  const lead = opensAt ? (
    <>
      Your class opens this lesson on <Time at={opensAt} zone={timeZone} />.
    </>
  ) : (
    'Your instructor has left this lesson out for now.'
  );
  return (
    <NoticePage title={opensAt ? 'Not open yet' : 'Not part of your class'} lead={lead}>
      <PageLink href={courseHref} className={buttonClass({ variant: 'primary', size: 'large' })}>
        Back to the course
      </PageLink>
    </NoticePage>
  );
}

export interface UpcomingLesson {
  id: string;
  title: string;
  opensAt: Date;
  timeZone: string;
}

export function UpcomingLessons({ lessons }: { lessons: UpcomingLesson[] }) {
  if (lessons.length === 0) return null;
  return (
    <section className={styles.module}>
      <div>
        <p className="eyebrow">Your class</p>
        <h2 className={styles.title}>Opening later</h2>
      </div>
      <ol className={styles.lessons}>
        {lessons.map(({ id, title, opensAt, timeZone }) => (
          <li key={id} className={styles.upcoming}>
            {title}
            <span className={styles.summary}>
              <Time at={opensAt} zone={timeZone} />
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
