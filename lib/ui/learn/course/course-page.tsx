import type { ReactNode } from 'react';
import type { Course } from '../../../content/course.ts';
import { counted } from '../../../words/counted.ts';
import { studyTime } from '../../../words/study-time.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Problems } from '../prose/problems.tsx';
import { type UpcomingLesson, UpcomingLessons } from './closed-lessons.tsx';
import { ContinueLink } from './continue-link.tsx';
import styles from './course.module.css';
import { CourseMeter } from './course-meter.tsx';
import { courseView } from './course-view.ts';
import { RouteChoice } from './route-choice.tsx';
import { minutesOf, neededLessons } from './standing.ts';
import { Syllabus } from './syllabus.tsx';

interface CoursePageProps {
  course: Course;
  upcoming: UpcomingLesson[];
  /** Shown above the syllabus. */
  children: ReactNode;
}

export function CoursePage({ course, upcoming, children }: CoursePageProps) {
  const view = courseView(course);
  const lessons = neededLessons(view);
  const labs = new Set(lessons.flatMap((lesson) => lesson.labs)).size;
  const facts = [
    counted(lessons.length, 'lesson'),
    labs > 0 && counted(labs, 'lab'),
    lessons.length > 0 && `about ${studyTime(minutesOf(lessons))}`,
  ];
  return (
    <main id="main" tabIndex={-1} className={styles.page}>
      <header className={styles.intro}>
        <p className="eyebrow">{facts.filter(Boolean).join(' · ')}</p>
        <h1>{course.title}</h1>
        <p className={styles.summary}>
          <InlineText text={course.summary} />
        </p>
        {view.routes.length > 0 && <RouteChoice course={view} />}
        <div className={styles.actions}>
          <ContinueLink courses={[view]} />
          <CourseMeter course={view} />
        </div>
        {course.problems.length > 0 && <Problems what="course" course={course} problems={course.problems} />}
      </header>
      {children}
      <Syllabus course={view} heading="h2" />
      <UpcomingLessons lessons={upcoming} />
    </main>
  );
}
