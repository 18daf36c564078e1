import { type ClassProps, courseOrNotFound, orNotFound, staffPage } from '@/app/request.ts';
import { studentProgress } from '@/lib/classroom/progress/student-progress.ts';
import { StudentProgressPage } from '@/lib/ui/teach/progress/student-page.tsx';

export const metadata = { title: 'A student’s progress' };

export default async function Page(props: ClassProps<{ seat: string }>) {
  const staff = await staffPage(props);
  const [course, { seat }] = [await courseOrNotFound(staff.class.course), await props.params];
  return <StudentProgressPage of={staff.class} {...(await orNotFound(studentProgress(staff, course, seat)))} />;
}
