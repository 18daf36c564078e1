// A restored backup may be older than what the LMS has, or be a trial copy of a site that is still running. So it tells
// an LMS nothing until the administrator says that it may.
import { database } from '../../../db/database.ts';
import { readSetting, writeSetting } from '../../accounts/site-settings.ts';
import { audit } from '../../classes/audit.ts';
import type { Viewer } from '../../records.ts';

export const isSyncPaused = async () => (await readSetting('lms-sync')) === 'paused';

/** Resolves to a note for whoever restored it, if it has linked classes. */
export async function pauseAfterRestore(): Promise<string[]> {
  const db = await database();
  if ((await db.ltiCourse.count()) === 0) return [];
  await writeSetting(db, 'lms-sync', 'paused');
  return ['No scores are sent to an LMS until the administrator resumes that, under Administration > LMS.'];
}

export async function resumeSync(viewer: Viewer): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    await writeSetting(tx, 'lms-sync', 'running');
    await tx.ltiCourse.updateMany({ data: { needsCheck: true, rosterDueAt: new Date(), columnsDueAt: new Date() } });
    await audit(tx, { viewer }, { action: 'lms.resume', summary: 'Resumed syncing with LMSs.' });
  });
}
