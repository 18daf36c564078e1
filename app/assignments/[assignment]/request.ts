import { notFound } from 'next/navigation';
import { cache } from 'react';
import { signedInAt } from '@/app/request.ts';
import { findAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { wasRemovedDuring } from '@/lib/classroom/attempts/own.ts';
import { findSeatFor, findStaff } from '@/lib/classroom/classes/access.ts';

export interface AssignmentProps<Params = object> {
  params: Promise<{ assignment: string } & Params>;
}

const visitTo = cache(async (id: string) => {
  const viewer = await signedInAt(`/assignments/${id}`);
  const assignment = (await findAssignment(id)) ?? notFound();
  const [student, staff] = await Promise.all([findSeatFor(viewer, assignment), findStaff(viewer, assignment.classId)]);
  const isRemoved = !student && !staff && (await wasRemovedDuring(viewer, { assignmentId: id }));
  return student || staff || isRemoved ? { assignment, student, staff, isRemoved } : notFound();
});

/** Who is here, of the assignment's class. A guest signs in and comes back to its link. */
export const visit = async ({ params }: AssignmentProps) => visitTo((await params).assignment);
