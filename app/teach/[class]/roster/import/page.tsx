import { type ClassProps, staffPage } from '@/app/request.ts';
import { MAX_FILE_BYTES } from '@/lib/classroom/rosters/limits.ts';
import { ImportPage } from '@/lib/ui/teach/roster/import-page.tsx';

export const metadata = { title: 'Import a roster' };

export default async function Page(props: ClassProps) {
  return <ImportPage classId={(await staffPage(props, 'edit')).class.id} maxBytes={MAX_FILE_BYTES} />;
}
