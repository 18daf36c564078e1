import type { ReactNode } from 'react';
import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import { LinkTabs } from '../../kit/link-tabs.tsx';
import { Page, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import styles from './staff-frame.module.css';

const TABS = {
  '': 'Assignments',
  '/plan': 'Planner',
  '/progress': 'Progress',
  '/gradebook': 'Gradebook',
  '/export': 'Export',
  '/lms': 'LMS',
  '/roster': 'Roster',
  '/lessons': 'Lessons',
  '/audit': 'Audit trail',
  '/settings': 'Settings',
};

export function StaffFrame({ staff, hasLms, children }: { staff: StaffAccess; hasLms: boolean; children: ReactNode }) {
  const tabs = Object.entries(TABS)
    .filter(([path]) => path !== '/export' || can(staff, 'export'))
    .filter(([path]) => path !== '/lms' || hasLms)
    .map(([path, label]) => ({ href: `/teach/${staff.class.id}${path}`, label }));
  return (
    <Page>
      <div className={styles.top}>
        <Row>
          <PageLink href="/classes">Classes</PageLink>
          <span aria-hidden="true">/</span>
          <strong>{staff.class.title}</strong>
          {staff.class.isSample && <Badge tone="warn">Sample data</Badge>}
          {staff.role === 'assistant' && <Badge>You assist</Badge>}
        </Row>
        <LinkTabs label="Class" tabs={tabs} />
      </div>
      {children}
    </Page>
  );
}
