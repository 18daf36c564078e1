// Practice that was graded without the lab's hidden goals. Such a pass earns no points until it has met those too.
import { database, type SubmissionRow } from '../../db/database.ts';
import { PRIORITY } from './leases.ts';
import { wakeGrading } from './wake.ts';

const MARK = '+public.';

export const publicOnlyVersion = (labVersion: string, publicHash: string) => labVersion + MARK + publicHash;

export const isPublicOnly = ({ labVersion }: Pick<SubmissionRow, 'labVersion'>) => labVersion?.includes(MARK) ?? false;

export const isGradedAgainInFull = ({ userId, priority }: SubmissionRow) =>
  userId !== null && priority === PRIORITY.regrade;

export async function gradeAgainInFull(ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await (await database()).submission.updateMany({
    where: { id: { in: ids }, status: 'graded', labVersion: { contains: MARK } },
    data: { status: 'grading', priority: PRIORITY.regrade, leases: 0, leasedUntil: new Date() },
  });
  wakeGrading();
}
