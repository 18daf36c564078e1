import type { ReactNode } from 'react';
import { KINDS } from '@/lib/classroom/assignments/wording.ts';
import { can, canWith } from '@/lib/classroom/classes/access.ts';
import { buttonClass } from '@/lib/ui/kit/button.tsx';
import { LinkTabs } from '@/lib/ui/kit/link-tabs.tsx';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { PageLink } from '@/lib/ui/kit/page-link.tsx';
import { ArchivedNote } from '@/lib/ui/teach/classes/archive.tsx';
import { DraftNote } from '@/lib/ui/teach/planner/draft-note.tsx';
import { plannedOf } from '@/lib/ui/teach/planner/planned.ts';
import { type AssignmentProps, assignmentPage } from './request.ts';

const TABS = [
  ['', 'Overview', 'view'],
  ['/results', 'Results', 'view'],
  ['/live', 'Live', 'extend'],
  ['/marking', 'Marking', 'mark'],
  ['/analysis', 'Analysis', 'view'],
  ['/regrade', 'Regrade', 'regrade'],
  ['/extensions', 'Extensions', 'extend'],
  ['/settings', 'Settings', 'edit'],
] as const;

const OF_A_DRAFT = ['', '/extensions', '/settings'];

export default async function Layout(props: AssignmentProps & { children: ReactNode }) {
  const { staff, assignment, path } = await assignmentPage(props);
  const tabs = TABS.filter(([, , ability]) => canWith(staff, assignment, ability)).filter(
    ([tab]) => !assignment.isDraft || OF_A_DRAFT.includes(tab),
  );
  return (
    <>
      <PageHeading
        title={assignment.title}
        lead={`${KINDS[assignment.source.kind]} · weight ${assignment.weight}`}
        actions={
          <PageLink href={`/assignments/${assignment.id}/preview`} className={buttonClass()}>
            View as student
          </PageLink>
        }
      />
      {assignment.archivedAt && (
        <ArchivedNote thing="assignment" path={`classes/${path}`} canRestore={can(staff, 'edit')} />
      )}
      {assignment.isDraft && !assignment.archivedAt && (
        <DraftNote
          classId={staff.class.id}
          zone={staff.class.timeZone}
          draft={plannedOf({ assignment, stage: 'draft' })}
          canPublish={can(staff, 'edit')}
        />
      )}
      <LinkTabs label="Assignment" tabs={tabs.map(([tab, label]) => ({ href: `/teach/${path}${tab}`, label }))} />
      {props.children}
    </>
  );
}
