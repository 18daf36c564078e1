import { type ClassProps, currentLabSite, orNotFound, staffPage } from '@/app/request.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { holdsKeysFrom } from '@/lib/classroom/keys/keys.ts';
import { KeysHeld } from '@/lib/ui/teach/gradebook/keys-held.tsx';
import { AttemptPage } from '@/lib/ui/teach/gradebook/work/attempt-page.tsx';

export const metadata = { title: 'An attempt' };

export default async function Page(props: ClassProps<{ attempt: string }>) {
  const staff = await staffPage(props);
  const work = await orNotFound(attemptWork(staff, (await props.params).attempt));
  if (await holdsKeysFrom(staff.viewer.id, work.column)) return <KeysHeld />;
  return <AttemptPage of={staff.class} site={await currentLabSite(staff.class.course)} {...work} />;
}
