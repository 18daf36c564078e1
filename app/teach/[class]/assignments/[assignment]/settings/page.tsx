import { settingsValues } from '@/lib/classroom/assignments/fields.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { workIn } from '@/lib/classroom/teaching/archive.ts';
import { sectionsInClass } from '@/lib/classroom/teaching/tally.ts';
import { Card, Section } from '@/lib/ui/kit/page.tsx';
import styles from '@/lib/ui/learn/assignments/assignments.module.css';
import { AddedMinutes } from '@/lib/ui/teach/assignments/minutes.tsx';
import { SettingsForm } from '@/lib/ui/teach/assignments/settings-forms.tsx';
import { RefreshContent } from '@/lib/ui/teach/assignments/staff-actions.tsx';
import { ArchiveSection, DeleteSection } from '@/lib/ui/teach/classes/archive.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Assignment settings' };

export default async function Page(props: AssignmentProps) {
  const { staff, assignment, path } = await assignmentPage(props, 'edit');
  const { classId, title, source } = assignment;
  const api = `classes/${path}`;
  const work = await workIn({ id: assignment.id });
  return (
    <div className={styles.form}>
      <AddedMinutes path={api} minutes={assignment.addedMinutes} />
      <SettingsForm
        path={api}
        kind={source.kind}
        isDraft={assignment.isDraft}
        categories={await categoriesOf(classId)}
        values={settingsValues(assignment)}
        zone={staff.class.timeZone}
        sections={await sectionsInClass(classId)}
      />
      <Card>
        <Section
          title="Content"
          lead={`This holds its own copy of the ${source.kind}. If you have edited the original, new attempts can get that instead, without any corrections made under Regrade. Attempts that have begun keep their version, and no grade changes.`}
        >
          <RefreshContent path={api} version={assignment.snapshot} />
        </Section>
      </Card>
      <ArchiveSection thing="assignment" path={api} work={work} afterwards={`/teach/${classId}`} />
      {!work && <DeleteSection thing="assignment" title={title} path={api} work="" afterwards={`/teach/${classId}`} />}
    </div>
  );
}
