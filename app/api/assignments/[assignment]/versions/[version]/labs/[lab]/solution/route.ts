import { forSignedIn } from '@/app/api/endpoint.ts';
import { assignedLabFor, type LabAddress } from '@/lib/classroom/attempts/review.ts';

export const GET = forSignedIn<LabAddress>(async ({ params, viewer }) => ({
  files: (await assignedLabFor(viewer, params, 'solution')).solution,
}));
