import { type ClassProps, courseIfReadable, studentPage } from '@/app/request.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { overviewsFor } from '@/lib/classroom/attempts/overview.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { StudentClass } from '@/lib/ui/learn/assignments/student-class.tsx';

export const generateMetadata = async (props: ClassProps) => ({ title: (await studentPage(props)).class.title });

export default async function Page(props: ClassProps) {
  const access = await studentPage(props);
  const now = new Date();
  const overviews = await overviewsFor(access.seat, await assignmentsOf(access.class.id), now);
  return (
    <StudentClass
      courseHref={(await courseIfReadable(access.class.course))?.href}
      {...{ access, overviews, now }}
      categories={await categoriesOf(access.class.id)}
    />
  );
}
