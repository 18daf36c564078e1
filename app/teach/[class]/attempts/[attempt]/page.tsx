import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { AttemptPage } from '@/lib/ui/teach/gradebook/work/attempt-page.tsx';

export const metadata = { title: 'An attempt' };

export default async function Page(props: ClassProps<{ attempt: string }>) {
  const staff = await staffPage(props);
  return <AttemptPage of={staff.class} {...(await orNotFound(attemptWork(staff, (await props.params).attempt)))} />;
}
