import type { z } from 'zod';
import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import type { Ability } from '@/lib/classroom/classes/access.ts';

export type AfterwardsProps = ClassProps<{ assignment: string }> & WithQuery;

/** What each page about an assignment's attempts starts from. */
export async function afterwardsPage<Query>(props: AfterwardsProps, schema: z.ZodType<Query>, ability?: Ability) {
  const staff = await staffPage(props, ability);
  const assignment = await orNotFound(assignmentIn(staff, (await props.params).assignment));
  return { staff, assignment, query: schema.parse(await props.searchParams) };
}
