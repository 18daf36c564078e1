import type { Reach } from '../../../classroom/accounts/address.ts';
import type { OpenInvitation } from '../../../classroom/accounts/links.ts';
import { canTeach } from '../../../classroom/accounts/roles.ts';
import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import type { StaffMember } from '../../../classroom/enrolment/staff.ts';
import { Card, Narrow, PageHeading, Section } from '../../kit/page.tsx';
import { ArchiveSection, DeleteSection } from './archive.tsx';
import type { CourseChoice } from './class-fields.tsx';
import { Invitations } from './invitations.tsx';
import { ReachNotice } from './reach-notice.tsx';
import { CopyForm, DetailsForm } from './settings-forms.tsx';
import { StaffList } from './staff-list.tsx';

interface SettingsPageProps {
  staff: StaffAccess;
  courses: CourseChoice[];
  members: StaffMember[];
  invitations: OpenInvitation[];
  firstDate: Date | null;
  reach: Reach;
  /** The students' work and scores in the class, in words. */
  work: string;
}

export function SettingsPage({ staff, courses, members, invitations, firstDate, reach, work }: SettingsPageProps) {
  const { id, title, course, timeZone, archivedAt } = staff.class;
  const subject = { thing: 'class', path: `classes/${id}`, work } as const;
  const details = { id, title, course, timeZone };
  const canManage = can(staff, 'manage');
  return (
    <Narrow>
      <PageHeading title="Settings" lead={!canManage && 'Only an instructor can change these.'} />
      {can(staff, 'edit') && (
        <Card>
          <Section title="This class">
            <DetailsForm details={details} courses={courses} />
          </Section>
        </Card>
      )}
      <Card>
        <Section
          title="Staff"
          lead="Assistants view work, mark, comment, grant extensions and approve students. They cannot change keys, delete or export."
        >
          <StaffList classId={id} members={members} viewerId={staff.viewer.id} canManage={canManage} />
          {canManage && (
            <>
              <Invitations path={`classes/${id}/invitations`} who="assistant" open={invitations} zone={timeZone} />
              <ReachNotice reach={reach} />
            </>
          )}
        </Section>
      </Card>
      {can(staff, 'copy') && canTeach(staff.viewer) && (
        <Card>
          <Section
            title="Copy for next term"
            lead="The copy has the same assignments and lesson dates, at the same times of day, with no students, staff or grades."
          >
            <CopyForm details={details} firstDate={firstDate} />
          </Section>
        </Card>
      )}
      {can(staff, 'delete') && !archivedAt && <ArchiveSection {...subject} />}
      {can(staff, 'delete') && (archivedAt || !work) && (
        <DeleteSection {...subject} title={title} afterwards="/classes" />
      )}
    </Narrow>
  );
}
