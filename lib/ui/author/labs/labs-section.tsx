import { Plus } from 'lucide-react';
import { type LabEntry, labEntriesOf } from '../../../authoring/studio/labs/overview.ts';
import type { Entry } from '../../../authoring/studio/overview.ts';
import { whyReadOnly } from '../../../authoring/studio/units.ts';
import type { Course } from '../../../content/course.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Card, Muted, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import styles from '../studio/studio.module.css';
import { labHref, newLabHref } from './address.ts';
import { ArchiveButton } from './archive-button.tsx';

interface Props {
  course: Course;
  /** The course's lessons and tests. */
  homes: Entry[];
}

function LabList({ course, homes, labs, isReadOnly }: Props & { labs: LabEntry[]; isReadOnly: boolean }) {
  return (
    <Card>
      <ul className={styles.entries}>
        {labs.map(({ id, title, state, home, isArchived }) => (
          <li key={id}>
            <span className={styles.entry}>
              <PageLink href={labHref({ course: course.id, id })}>{title}</PageLink>
              {state !== 'published' && <Badge tone="warn">{state === 'changed' ? 'Draft' : 'Not published'}</Badge>}
              <Muted>{homes.find(({ folder }) => folder === home)?.title}</Muted>
            </span>
            {!isReadOnly && state !== 'unpublished' && (
              <ArchiveButton lab={{ course: course.id, id }} title={title} isArchived={isArchived} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export async function LabsSection({ userId, course, homes }: Props & { userId: string }) {
  const all = await labEntriesOf(userId, course);
  const [labs, archived] = [all.filter(({ isArchived }) => !isArchived), all.filter(({ isArchived }) => isArchived)];
  const list = { course, homes, isReadOnly: (await whyReadOnly({ course, dir: course.dir })) !== undefined };
  return (
    <>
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
          <EmptyState title={archived.length > 0 ? 'No labs in use' : 'No labs yet'} />
        ) : (
          <LabList {...list} labs={labs} />
        )}
      </Section>
      {archived.length > 0 && (
        <Section title="Archived labs" lead="After you restore one, add it to a lesson or test with Insert.">
          <LabList {...list} labs={archived} />
        </Section>
      )}
    </>
  );
}
