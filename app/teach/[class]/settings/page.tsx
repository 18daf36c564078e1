import { type ClassProps, courseChoices, currentOrigin, staffPage } from '@/app/request.ts';
import { reachOf } from '@/lib/classroom/accounts/address.ts';
import { openInvitations } from '@/lib/classroom/accounts/links.ts';
import { listStaff } from '@/lib/classroom/enrolment/staff.ts';
import { workIn } from '@/lib/classroom/teaching/archive.ts';
import { firstDateOf } from '@/lib/classroom/teaching/copy-class.ts';
import { SettingsPage } from '@/lib/ui/teach/classes/settings-page.tsx';

export const metadata = { title: 'Settings' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  return (
    <SettingsPage
      staff={staff}
      courses={await courseChoices()}
      members={await listStaff(staff)}
      invitations={await openInvitations({ purpose: 'assistant', classId: staff.class.id })}
      firstDate={await firstDateOf(staff)}
      work={await workIn({ classId: staff.class.id })}
      reach={reachOf(await currentOrigin())}
    />
  );
}
