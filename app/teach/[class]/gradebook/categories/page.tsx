import { type ClassProps, staffPage } from '@/app/request.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { categoriesOf, schemeValues } from '@/lib/classroom/gradebook/categories.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { CategoriesForm } from '@/lib/ui/teach/gradebook/categories/categories-form.tsx';

export const metadata = { title: 'Categories' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const classId = staff.class.id;
  const [categories, assignments] = await Promise.all([categoriesOf(classId), assignmentsOf(classId, 'planned')]);
  return (
    <>
      <PageHeading
        back={{ href: `/teach/${classId}/gradebook`, label: 'Gradebook' }}
        title="Categories"
        lead="Divide the total into parts, such as labs and exams. Students see the parts, and their totals change as soon as you save."
      />
      <CategoriesForm
        classId={classId}
        stored={schemeValues({ categories, assignments })}
        work={assignments.map(({ id, title, weight, isDraft, source: { kind } }) => ({
          id,
          title,
          weight,
          isDraft,
          kind,
        }))}
        canEdit={can(staff, 'edit')}
      />
    </>
  );
}
