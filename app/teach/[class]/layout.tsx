import type { ReactNode } from 'react';
import { type ClassProps, courseIfReadable, staffPage } from '@/app/request.ts';
import { isAnyLmsRegistered } from '@/lib/classroom/accounts/lms-providers.ts';
import { outagesIn } from '@/lib/classroom/attempts/outages.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { lmsTrouble } from '@/lib/classroom/lti/report.ts';
import { StaffFrame } from '@/lib/ui/site/shell/staff-frame.tsx';
import { ArchivedNote } from '@/lib/ui/teach/classes/archive.tsx';
import { ClosedCourseNote } from '@/lib/ui/teach/classes/closed-course-note.tsx';
import { OutageNotice } from '@/lib/ui/teach/gradebook/live/outage-notice.tsx';
import { TroubleNotice } from '@/lib/ui/teach/lms/trouble-notice.tsx';

export default async function Layout(props: ClassProps & { children: ReactNode }) {
  const staff = await staffPage(props);
  const { id, archivedAt } = staff.class;
  const outages = archivedAt ? [] : await outagesIn(id);
  const hasLms = await isAnyLmsRegistered();
  const trouble = hasLms && !archivedAt && (await lmsTrouble(id));
  return (
    <StaffFrame staff={staff} hasLms={hasLms}>
      {archivedAt && <ArchivedNote thing="class" path={`classes/${id}`} canRestore={can(staff, 'delete')} />}
      {!archivedAt && <ClosedCourseNote course={await courseIfReadable(staff.class.course)} />}
      {outages.map((notice) => (
        <OutageNotice key={notice.id} staff={staff} notice={notice} />
      ))}
      {trouble && <TroubleNotice classId={id} trouble={trouble} />}
      {props.children}
    </StaffFrame>
  );
}
