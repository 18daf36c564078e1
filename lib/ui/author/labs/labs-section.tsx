import { Plus } from 'lucide-react';
import { labEntriesOf } from '../../../authoring/studio/labs/overview.ts';
import type { Entry } from '../../../authoring/studio/overview.ts';
import type { Course } from '../../../content/course.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Card, Muted, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import styles from '../studio/studio.module.css';
import { labHref, newLabHref } from './address.ts';

/** `homes` are the course's lessons and tests. */
export async function LabsSection({ userId, course, homes }: { userId: string; course: Course; homes: Entry[] }) {
  const labs = await labEntriesOf(userId, course);
  return (
    <Section
      title="Labs"
      lead="Tasks that Warren grades by running a student’s code. A lab in a lesson is practice, and one in a test is private."
      actions={
        <PageLink href={newLabHref(course.id)} className={buttonClass()}>
          <Plus size={16} /> New lab
        </PageLink>
      }
    >
      {labs.length === 0 ? (
        <EmptyState title="No labs yet" />
      ) : (
        <Card>
          <ul className={styles.entries}>
            {labs.map(({ id, title, state, home }) => (
              <li key={id}>
                <span className={styles.entry}>
                  <PageLink href={labHref({ course: course.id, id })}>{title}</PageLink>
                  {state !== 'published' && (
                    <Badge tone="warn">{state === 'changed' ? 'Draft' : 'Not published'}</Badge>
                  )}
                  <Muted>{homes.find(({ folder }) => folder === home)?.title}</Muted>
                </span>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Section>
  );
}
