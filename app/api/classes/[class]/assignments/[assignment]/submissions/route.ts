import { download } from '@/app/api/download.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { exportSubmissions } from '@/lib/classroom/gradebook/submissions/archive.ts';
import { assignmentToRead } from '@/lib/classroom/teaching/assignments.ts';

export const GET = forStaff<{ assignment: string }>('export', async ({ request, params, staff }) => {
  const assignment = await assignmentToRead(staff, params.assignment);
  const section = new URL(request.url).searchParams.get('section') || undefined;
  const name = [assignment.title, section, 'submissions.zip'].filter(Boolean).join(' ');
  return download(name, await exportSubmissions(staff, assignment, section), 'application/zip');
});
