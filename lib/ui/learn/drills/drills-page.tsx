import type { Course } from '../../../content/course.ts';
import { drillFolders } from '../../../content/drills.ts';
import { findLab } from '../../../content/find-lab.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Page, PageHeading } from '../../kit/page.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { DrillList } from './drill-list.tsx';
import styles from './drills.module.css';

const STEPS = [
  ['Read the alert', 'It says what customers notice, and not why.'],
  ['Look at the live system', 'You have graphs, logs, `rabbitmqctl` and the code.'],
  ['Fix it', 'Change the code or the broker. The cause and its lesson are named afterwards.'],
];

/** A drill with a mistake in it is left out, and shows that on its own page. */
async function listed(course: Course) {
  const labs = await Promise.all(drillFolders(course).map(({ id }) => findLab(course, id)));
  return labs.flatMap((lab) => (lab?.value ? { id: lab.value.outline.id, title: lab.value.outline.title } : []));
}

export async function DrillsPage({ courses }: { courses: Course[] }) {
  const lists = await Promise.all(courses.map(async (course) => ({ course, drills: await listed(course) })));
  const shown = lists.filter(({ drills }) => drills.length > 0);
  return (
    <Page narrow>
      <PageHeading
        title="On-call drills"
        lead="A system of several services is failing, and you are on call. Nothing tells you which lesson you need."
      />
      <ol className={styles.steps}>
        {STEPS.map(([title, text = '']) => (
          <li key={title}>
            <b>{title}</b>
            <span>
              <InlineText text={text} />
            </span>
          </li>
        ))}
      </ol>
      {shown.length === 0 && <EmptyState title="No drills">None of your courses has any.</EmptyState>}
      {shown.map(({ course, drills }) => (
        <DrillList key={course.id} course={course.id} title={course.title} drills={drills} />
      ))}
    </Page>
  );
}
