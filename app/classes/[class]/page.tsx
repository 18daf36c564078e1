import { type ClassProps, courseIfReadable, studentPage } from '@/app/request.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { overviewsFor } from '@/lib/classroom/gradebook/overview.ts';
import { commentsTo } from '@/lib/classroom/progress/comments.ts';
import { StudentClass } from '@/lib/ui/learn/assignments/student-class.tsx';

export const generateMetadata = async (props: ClassProps) => ({ title: (await studentPage(props)).class.title });

export default async function Page(props: ClassProps) {
  const access = await studentPage(props);
  const now = new Date();
  const overviews = await overviewsFor(access.seat, await assignmentsOf(access.class.id), now);
  const course = await courseIfReadable(access.class.course);
  return (
    <StudentClass
      courseHref={course?.href}
      comments={await commentsTo(access, course)}
      {...{ access, overviews, now }}
      categories={await categoriesOf(access.class.id)}
    />
  );
}
