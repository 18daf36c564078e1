import { Plus } from 'lucide-react';
import { draftedOutline } from '../../../authoring/studio/outline.ts';
import { type Entry, entriesOf } from '../../../authoring/studio/overview.ts';
import type { Unit } from '../../../authoring/studio/units.ts';
import { Card, Page, Section } from '../../kit/page.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { LabsSection } from '../labs/labs-section.tsx';
import { CreateButton } from './create-dialog.tsx';
import { EntryLink } from './entry-link.tsx';
import { OutlineEditor } from './outline-editor.tsx';
import styles from './studio.module.css';
import { viewOf } from './view-of.ts';

function Entries({ course, entries }: { course: string; entries: Entry[] }) {
  return (
    <Card>
      <ul className={styles.entries}>
        {entries.map((entry) => (
          <li key={entry.folder}>
            <EntryLink course={course} entry={entry} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export async function OutlinePage({ userId, unit }: { userId: string; unit: Unit }) {
  const course = unit.course.id;
  const view = await viewOf(userId, unit);
  const { lessons, assessments } = await entriesOf(userId, unit.course);
  const unpublished = lessons.filter(({ state }) => state === 'unpublished');
  const [file] = view.files;
  return (
    <Page narrow>
      <OutlineEditor
        // A lesson that was published meanwhile has joined the draft, which is then read afresh.
        key={lessons.length - unpublished.length}
        unit={view}
        initial={draftedOutline(file?.text ?? '', file?.published.text ?? '')}
        lessons={lessons}
      >
        <CreateButton
          wanted={{ kind: 'lesson', course }}
          title="New lesson"
          lead="It starts as a draft that only you see. You choose its module when you publish it."
        >
          <Plus size={16} /> New lesson
        </CreateButton>
      </OutlineEditor>
      {unpublished.length > 0 && (
        <Section title="Your new lessons">
          <Entries course={course} entries={unpublished} />
        </Section>
      )}
      <LabsSection userId={userId} course={unit.course} homes={[...lessons, ...assessments]} />
      <Section
        title="Tests"
        lead="Quizzes for graded work. Students see one only inside an attempt, and its keys only when you release them."
        actions={
          <CreateButton
            wanted={{ kind: 'assessment', course }}
            title="New test"
            lead="Once it is published, the instructors who teach this course can assign it."
          >
            <Plus size={16} /> New test
          </CreateButton>
        }
      >
        {assessments.length > 0 ? (
          <Entries course={course} entries={assessments} />
        ) : (
          <EmptyState title="No tests yet" />
        )}
      </Section>
    </Page>
  );
}
