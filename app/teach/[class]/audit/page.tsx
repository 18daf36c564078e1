import { type ClassProps, staffPage } from '@/app/request.ts';
import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { auditQuerySchema, auditTrail } from '@/lib/classroom/gradebook/audit-trail.ts';
import { AuditPage } from '@/lib/ui/teach/gradebook/audit-page.tsx';

export const metadata = { title: 'Audit trail' };

export default async function Page(props: ClassProps & WithQuery) {
  const staff = await staffPage(props);
  const query = auditQuerySchema.parse(await props.searchParams);
  return <AuditPage of={staff.class} trail={await auditTrail(staff, query)} query={query} />;
}
