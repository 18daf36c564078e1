import { type ClassProps, courseIfReadable, staffPage } from '@/app/request.ts';
import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { classProgress, progressQuerySchema } from '@/lib/classroom/progress/class-progress.ts';
import { NoProgress, ProgressPage } from '@/lib/ui/teach/progress/progress-page.tsx';

export const metadata = { title: 'Progress' };

export default async function Page(props: ClassProps & WithQuery) {
  const staff = await staffPage(props);
  if (staff.class.archivedAt) {
    return (
      <NoProgress title="An archived class shows no progress">
        Its students may go on with the course, and that is no longer for its staff to see. The gradebook has their
        work.
      </NoProgress>
    );
  }
  const course = await courseIfReadable(staff.class.course);
  if (!course?.lessons.length) {
    return (
      <NoProgress title="No lessons">The course “{staff.class.course}” is empty, or is no longer available.</NoProgress>
    );
  }
  const query = progressQuerySchema.parse(await props.searchParams);
  return <ProgressPage classId={staff.class.id} progress={await classProgress(staff, course, query)} query={query} />;
}
