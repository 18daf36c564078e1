import { type ClassProps, staffPage } from '@/app/request.ts';
import { settingsValues } from '@/lib/classroom/assignments/fields.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { findTeachableCourse, mayReadCourseKeys } from '@/lib/classroom/courses/access.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { choicesFor } from '@/lib/classroom/teaching/source.ts';
import { sectionsInClass } from '@/lib/classroom/teaching/tally.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { EmptyState } from '@/lib/ui/kit/status.tsx';
import { NewAssignmentForm } from '@/lib/ui/teach/assignments/settings-forms.tsx';

const TITLE = 'New assignment';

export const metadata = { title: TITLE };

export default async function Page(props: ClassProps & { searchParams: Promise<{ source?: string }> }) {
  const staff = await staffPage(props, 'edit');
  const { id, timeZone } = staff.class;
  if (!(await findTeachableCourse(staff.viewer, staff.class.course))) {
    const why = (await mayReadCourseKeys(staff.viewer))
      ? 'This class’s course is archived, closed or missing.'
      : 'You are a student in another class, so Warren’s administrator must make you an instructor first.';
    return <EmptyState title="Nothing can be assigned">{why}</EmptyState>;
  }
  return (
    <>
      <PageHeading title={TITLE} back={{ href: `/teach/${id}`, label: 'Assignments' }} />
      <NewAssignmentForm
        classId={id}
        zone={timeZone}
        choices={await choicesFor(staff)}
        chosen={(await props.searchParams).source}
        sections={await sectionsInClass(id)}
        categories={await categoriesOf(id)}
        values={settingsValues(settingsSchema.parse({ title: TITLE }))}
      />
    </>
  );
}
