'use client';

import { Check, Clock, FlaskConical, ListChecks } from 'lucide-react';
import { counted } from '../../../words/counted.ts';
import { studyTime } from '../../../words/study-time.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { useProgress } from '../../saving/progress-provider.tsx';
import type { CourseView, LessonView } from './course-view.ts';
import { LessonDot } from './lesson-dot.tsx';
import { isOffRoute } from './standing.ts';
import styles from './syllabus.module.css';
import { TestRow } from './test-row.tsx';
import { useRoute } from './use-route.ts';

function LessonRow({ lesson: { path, href, title, summary, minutes, labs, questions } }: { lesson: LessonView }) {
  const progress = useProgress();
  const passed = labs.filter((lab) => progress.passedLabs[lab]).length;
  const right = questions.filter((question) => progress.rightAnswers[question]).length;
  const labsPassed = labs.length === 1 ? 'Lab passed' : `${passed} of ${labs.length} labs passed`;
  return (
    <li className={styles.lesson}>
      <LessonDot state={progress.lessons[path]} />
      <div>
        <PageLink href={href}>{title}</PageLink>
        {summary && (
          <p className={styles.summary}>
            <InlineText text={summary} />
          </p>
        )}
        <p className={styles.facts}>
          <span>
            <Clock size={14} /> {studyTime(minutes)}
          </span>
          {labs.length > 0 && (
            <span data-done={passed === labs.length}>
              {passed === labs.length ? <Check size={14} /> : <FlaskConical size={14} />}
              {passed > 0 ? labsPassed : counted(labs.length, 'lab')}
            </span>
          )}
          {questions.length > 0 && (
            <span data-done={right === questions.length}>
              {right === questions.length ? <Check size={14} /> : <ListChecks size={14} />}
              {right > 0 ? `${right} of ${questions.length} right` : counted(questions.length, 'question')}
            </span>
          )}
        </p>
      </div>
    </li>
  );
}

function OffRouteRow({ lesson: { path, href, title } }: { lesson: LessonView }) {
  return (
    <li className={`${styles.lesson} ${styles.offRoute}`}>
      <LessonDot state={useProgress().lessons[path]} />
      <div>
        <PageLink href={href}>{title}</PageLink>
        <small>Not on your route</small>
      </div>
    </li>
  );
}

export function Syllabus({ course, heading: Heading }: { course: CourseView; heading: 'h2' | 'h3' }) {
  const route = useRoute(course);
  if (course.modules.length === 0) return <EmptyState title="This course has no lessons yet." />;
  return course.modules.map(({ title, summary, optional, lessons, test }, index) => (
    <section key={title} className={styles.module}>
      <div>
        <p className="eyebrow">
          Module {index + 1} {optional && <span className={styles.optional}>Optional</span>}
        </p>
        <Heading className={styles.title}>{title}</Heading>
        <p className={styles.summary}>
          <InlineText text={summary} />
        </p>
      </div>
      {lessons.length === 0 ? (
        <EmptyState title="No lessons here yet." />
      ) : (
        <ol className={styles.lessons}>
          {lessons.map((lesson) => {
            const Row = isOffRoute(lesson.path, route) ? OffRouteRow : LessonRow;
            return <Row key={lesson.path} lesson={lesson} />;
          })}
          {test && <TestRow test={test} module={title} route={route} />}
        </ol>
      )}
    </section>
  ));
}
