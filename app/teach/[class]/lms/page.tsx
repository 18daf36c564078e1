import { type ClassProps, staffPage } from '@/app/request.ts';
import { lmsReport } from '@/lib/classroom/lti/report.ts';
import { LmsPage } from '@/lib/ui/teach/lms/lms-page.tsx';

export const metadata = { title: 'LMS' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  return <LmsPage staff={staff} report={await lmsReport(staff)} />;
}
