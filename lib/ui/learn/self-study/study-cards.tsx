import type { Course } from '../../../content/course.ts';
import { labsToPass } from '../../../content/module-work.ts';
import { testView } from '../course/test-view.ts';
import { RecordLink, ReviewLink } from './card-links.tsx';
import styles from './self-study.module.css';

/** For the course's page, above its syllabus. */
export function StudyCards({ course }: { course: Course }) {
  const { id, href } = course;
  if (!course.lessons.some(({ quiz, labIds }) => quiz || labIds.length > 0)) return null;
  const required = course.modules.filter(({ optional }) => !optional);
  const labs = required.flatMap(({ lessons }) => labsToPass(lessons)).map((lab) => `${id}/${lab}`);
  const tests = required.map(({ lessons }) => testView(course, lessons)?.lessons).filter((each) => each !== undefined);
  return (
    <nav aria-label="Review and record" className={styles.cards}>
      <ReviewLink course={{ id, href }} />
      <RecordLink courseHref={href} required={{ labs, tests }} />
    </nav>
  );
}
