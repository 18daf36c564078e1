import { notFound } from 'next/navigation';
import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { type Ability, canWith } from '@/lib/classroom/classes/access.ts';
import { assignmentToRead } from '@/lib/classroom/teaching/assignments.ts';

export type AssignmentProps<Params = object> = ClassProps<{ assignment: string } & Params>;

/** For every page under an assignment. `path` is its address under both /teach's pages and /api/classes. */
export async function assignmentPage(props: AssignmentProps, ability: Ability = 'view') {
  const staff = await staffPage(props, ability);
  const assignment = await orNotFound(assignmentToRead(staff, (await props.params).assignment));
  if (!canWith(staff, assignment, ability)) notFound();
  return { staff, assignment, path: `${staff.class.id}/assignments/${assignment.id}` };
}
