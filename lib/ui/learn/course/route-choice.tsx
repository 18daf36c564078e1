'use client';

import { counted } from '../../../words/counted.ts';
import { studyTime } from '../../../words/study-time.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import type { CourseView } from './course-view.ts';
import styles from './route-choice.module.css';
import { minutesOf, neededLessons } from './standing.ts';
import { useRoutes } from './use-route.ts';

const WHOLE = { title: 'The whole course', summary: 'Every lesson in order, from the beginning.' };

export function RouteChoice({ course }: { course: CourseView }) {
  const { routeIn, choose } = useRoutes();
  return (
    <fieldset className={styles.routes} disabled={!useHydrated()}>
      <legend className="eyebrow">Choose your route</legend>
      {[undefined, ...course.routes].map((route) => {
        const { title, summary } = route ?? WHOLE;
        const lessons = neededLessons(course, route);
        return (
          <label key={route?.id ?? ''}>
            <input
              type="radio"
              name="route"
              checked={route === routeIn(course)}
              onChange={() => choose(course, route?.id)}
            />
            <strong>{title}</strong>
            <span>
              <InlineText text={summary} />
            </span>
            <small>
              {counted(lessons.length, 'lesson')} · about {studyTime(minutesOf(lessons))}
            </small>
          </label>
        );
      })}
    </fieldset>
  );
}
