import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { ownAssignment } from '@/lib/classroom/attempts/own.ts';
import { startAttempt, startSchema } from '@/lib/classroom/attempts/start.ts';

export const POST = forSignedIn<{ assignment: string }>(async ({ request, params, viewer }) => {
  const { assignment, seat } = await ownAssignment(viewer, params.assignment);
  const { id, number } = await startAttempt(assignment, seat, await bodyOf(request, startSchema));
  return { id, number };
});
