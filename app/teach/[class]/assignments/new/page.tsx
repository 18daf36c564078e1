import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { settingsValues } from '@/lib/classroom/assignments/fields.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { choicesFor } from '@/lib/classroom/assignments/source.ts';
import { sectionsInClass } from '@/lib/classroom/assignments/tally.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { NewAssignmentForm } from '@/lib/ui/teach/assignments/settings-forms.tsx';

const TITLE = 'New assignment';

export const metadata = { title: TITLE };

export default async function Page(props: ClassProps & { searchParams: Promise<{ source?: string }> }) {
  const staff = await staffPage(props, 'edit');
  const { id, timeZone } = staff.class;
  return (
    <>
      <PageHeading title={TITLE} back={{ href: `/teach/${id}`, label: 'Assignments' }} />
      <NewAssignmentForm
        classId={id}
        zone={timeZone}
        choices={await orNotFound(choicesFor(staff))}
        chosen={(await props.searchParams).source}
        sections={await sectionsInClass(id)}
        categories={await categoriesOf(id)}
        values={settingsValues(settingsSchema.parse({ title: TITLE }))}
      />
    </>
  );
}
