// An assignment that ended for someone during an outage holds its keys until staff have dealt with that.
import { database } from '../../db/database.ts';
import { outagesRecorded } from './heartbeat.ts';

/** The ids of those whose answers and solutions must wait, unless staff release them by hand. */
export async function heldAfterOutage(assignmentIds: string[]): Promise<Set<string>> {
  if (assignmentIds.length === 0) return new Set();
  await outagesRecorded();
  const rows = await (await database()).outage.findMany({ where: { assignmentId: { in: assignmentIds } } });
  return new Set(rows.map(({ assignmentId }) => assignmentId));
}
