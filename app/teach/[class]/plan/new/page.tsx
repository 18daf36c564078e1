import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { canAddCategories, suggestedFirstDay, syllabusOf } from '@/lib/classroom/assignments/plan.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { PlanForm } from '@/lib/ui/teach/planner/plan-form.tsx';

const TITLE = 'Plan the term';

export const metadata = { title: TITLE };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props, 'edit');
  const { id, timeZone } = staff.class;
  return (
    <>
      <PageHeading title={TITLE} back={{ href: `/teach/${id}/plan`, label: 'Planner' }} />
      <PlanForm
        classId={id}
        syllabus={await orNotFound(syllabusOf(staff))}
        zone={timeZone}
        now={Date.now()}
        firstDay={await suggestedFirstDay(staff)}
        categories={await categoriesOf(id)}
        canAddCategories={await canAddCategories(id)}
      />
    </>
  );
}
