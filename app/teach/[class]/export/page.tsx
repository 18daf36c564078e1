import { type ClassProps, staffPage } from '@/app/request.ts';
import { studentsOf } from '@/lib/classroom/gradebook/book.ts';
import { sectionsOf } from '@/lib/classroom/gradebook/listing.ts';
import { ExportPage } from '@/lib/ui/teach/gradebook/export/export-page.tsx';

export const metadata = { title: 'Export' };

export default async function Page(props: ClassProps) {
  const { id } = (await staffPage(props, 'export')).class;
  return <ExportPage classId={id} sections={sectionsOf(await studentsOf(id))} />;
}
