import { type ClassProps, staffPage } from '@/app/request.ts';
import { findTeachableCourse, isOpenToClasses } from '@/lib/classroom/courses/access.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { canAddCategories, suggestedFirstDay, syllabusOf } from '@/lib/classroom/teaching/plan.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { EmptyState } from '@/lib/ui/kit/status.tsx';
import { PlanForm } from '@/lib/ui/teach/planner/plan-form.tsx';

const TITLE = 'Plan the term';

export const metadata = { title: TITLE };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props, 'edit');
  const { id, timeZone } = staff.class;
  const course = await findTeachableCourse(staff.viewer, staff.class.course);
  return (
    <>
      <PageHeading title={TITLE} back={{ href: `/teach/${id}/plan`, label: 'Planner' }} />
      {course && isOpenToClasses(course) ? (
        <PlanForm
          classId={id}
          syllabus={await syllabusOf(staff)}
          zone={timeZone}
          now={Date.now()}
          firstDay={await suggestedFirstDay(staff)}
          categories={await categoriesOf(id)}
          canAddCategories={await canAddCategories(id)}
        />
      ) : (
        <EmptyState title="There is nothing to plan yet">
          A term can be planned once its students can read the course.
        </EmptyState>
      )}
    </>
  );
}
