import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { columnReport } from '@/lib/classroom/lti/report.ts';
import { ColumnPage } from '@/lib/ui/teach/lms/column-page.tsx';

export const metadata = { title: 'Scores in the LMS' };

export default async function Page(props: ClassProps<{ column: string }>) {
  const staff = await staffPage(props);
  return <ColumnPage staff={staff} column={await orNotFound(columnReport(staff, (await props.params).column))} />;
}
