import { Braces, FastForward, Stethoscope } from 'lucide-react';
import { InlineText } from '../../kit/inline-text.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ContinueLink } from '../../learn/course/continue-link.tsx';
import { CourseMeter } from '../../learn/course/course-meter.tsx';
import type { CourseView } from '../../learn/course/course-view.ts';
import { Syllabus } from '../../learn/course/syllabus.tsx';
import { Burrow } from './burrow.tsx';
import styles from './home.module.css';

const POINTS = [
  {
    Icon: Braces,
    title: 'Real client code',
    text: 'You write ordinary programs with `amqplib`. What passes here runs unchanged against RabbitMQ.',
  },
  {
    Icon: FastForward,
    title: 'A broker you can break',
    text: 'It runs in your browser, on its own clock. A restart or an hour-long TTL takes no waiting.',
  },
  {
    Icon: Stethoscope,
    title: 'Feedback that says why',
    text: 'A missed goal tells you what was expected, what happened, and where each message went.',
  },
];

export function HomePage({ courses, signedIn }: { courses: CourseView[]; signedIn: boolean }) {
  return (
    <main id="main" tabIndex={-1} className={styles.page}>
      <div className={styles.hero}>
        <div>
          <h1>
            Follow every message <em>down the rabbit hole.</em>
          </h1>
          <p className={styles.lead}>
            Learn RabbitMQ by writing real code against a broker that you can watch, restart and fast-forward.
          </p>
          <ContinueLink courses={courses} />
          {!signedIn && <p className={styles.note}>Nothing to install, and no account needed.</p>}
        </div>
        <Burrow />
      </div>
      <ul className={styles.points}>
        {POINTS.map(({ Icon, title, text }) => (
          <li key={title}>
            <strong>
              <Icon size={18} /> {title}
            </strong>
            <InlineText text={text} />
          </li>
        ))}
      </ul>
      <div id="courses">
        {courses.length === 0 && <p className={styles.note}>There are no courses here yet.</p>}
        {courses.map((course) => (
          <section key={course.href} className={styles.course}>
            <header>
              <div>
                <h2>
                  <PageLink href={course.href}>{course.title}</PageLink>
                </h2>
                <p>
                  <InlineText text={course.summary} />
                </p>
              </div>
              <CourseMeter course={course} />
            </header>
            <Syllabus course={course} heading="h3" />
          </section>
        ))}
      </div>
    </main>
  );
}
