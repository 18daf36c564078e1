import { type ClassProps, courseOrNotFound, orNotFound, staffPage } from '@/app/request.ts';
import { studentLab } from '@/lib/classroom/progress/student-progress.ts';
import { StudentLabPage } from '@/lib/ui/teach/progress/lab-page.tsx';

export const metadata = { title: 'A student’s latest run' };

export default async function Page(props: ClassProps<{ seat: string; lab: string }>) {
  const staff = await staffPage(props);
  const [course, { seat, lab }] = [await courseOrNotFound(staff.class.course), await props.params];
  return <StudentLabPage {...{ staff, course }} {...(await orNotFound(studentLab(staff, course, seat, lab)))} />;
}
