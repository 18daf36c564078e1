import { type ClassProps, staffPage } from '@/app/request.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { sectionsInClass, stagesOf } from '@/lib/classroom/teaching/tally.ts';
import { plannedOf } from '@/lib/ui/teach/planner/planned.ts';
import { Planner } from '@/lib/ui/teach/planner/planner.tsx';

export const metadata = { title: 'Planner' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const { id, timeZone } = staff.class;
  const assignments = await assignmentsOf(id, 'planned');
  const stageOf = await stagesOf(assignments);
  return (
    <Planner
      classId={id}
      assignments={assignments.map((assignment) => plannedOf({ assignment, stage: stageOf(assignment) }))}
      now={Date.now()}
      canEdit={can(staff, 'edit')}
      zone={timeZone}
      sections={await sectionsInClass(id)}
      categories={await categoriesOf(id)}
    />
  );
}
