import { database } from '../../db/database.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { findSubject } from './subject.ts';
import { PERSONAL_ROWS } from './tables.ts';

/** All that the site holds on one person, by table. */
export async function exportPerson(viewer: Viewer, who: string) {
  const db = await database();
  const subject = await findSubject(db, who);
  const tables: Record<string, object[]> = {};
  for (const [name, rows] of Object.entries(PERSONAL_ROWS)) if (rows) tables[name] = await rows(db, subject);
  const seatId = subject.user ? undefined : subject.seatIds[0];
  const summary = `Exported the data of ${subject.label}.`;
  await audit(db, { viewer }, { action: 'person.export', summary, seatId, subjectId: subject.user?.id });
  return { person: subject.label, exportedAt: new Date(), tables, doubtfulSeats: subject.doubtful.length };
}
