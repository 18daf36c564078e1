import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { studentWork } from '@/lib/classroom/gradebook/student-work.ts';
import { StudentPage } from '@/lib/ui/teach/gradebook/work/student-page.tsx';

export const metadata = { title: 'A student’s work' };

export default async function Page(props: ClassProps<{ seat: string }>) {
  const staff = await staffPage(props);
  return <StudentPage of={staff.class} {...(await orNotFound(studentWork(staff, (await props.params).seat)))} />;
}
