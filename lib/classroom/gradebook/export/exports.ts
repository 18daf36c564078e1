// Grades leave the site here, and each time is noted in the audit trail.
import { database } from '../../../db/database.ts';
import { giveWay } from '../../../hosts/node/give-way.ts';
import { counted } from '../../../words/counted.ts';
import { catchUpScores } from '../../attempts/rescore.ts';
import type { StaffAccess } from '../../classes/access.ts';
import { audit } from '../../classes/audit.ts';
import { readTableInThread } from '../../rosters/in-thread.ts';
import { studentsOf } from '../book.ts';
import { categoriesOf } from '../categories.ts';
import { columnsOf, gradeRows } from '../gradebook.ts';
import { matching } from '../listing.ts';
import { plainCsv } from './plain-csv.ts';
import { type RoundTripOptions, roundTrip } from './round-trip.ts';
import { readSheet } from './sheet.ts';
import { standingIn, totalColumns } from './totals.ts';

/** From wholly before a regrade or wholly after it, though both go a batch at a time. */
async function gradesOf({ class: { id: classId } }: StaffAccess, section?: string) {
  const db = await database();
  const regrades = () => db.auditEntry.count({ where: { classId, action: 'assignment.regrade' } });
  for (;;) {
    const before = await regrades();
    const [columns, students, categories] = await Promise.all([
      columnsOf(classId),
      studentsOf(classId),
      categoriesOf(classId),
    ]);
    await catchUpScores({ assignmentId: { in: columns.map(({ id }) => id) } });
    const grades = await gradeRows(columns, matching(students, { section }));
    if ((await regrades()) === before) return { columns, categories, grades };
  }
}

const noteExport = async (staff: StaffAccess, summary: string) =>
  audit(await database(), staff, { action: 'grades.export', summary });

export async function exportCsv(staff: StaffAccess, section?: string): Promise<string> {
  const { columns, categories, grades } = await gradesOf(staff, section);
  await noteExport(staff, `Exported the grades of ${counted(grades.length, 'student')} as CSV.`);
  return plainCsv(columns, grades, categories);
}

async function fill(staff: StaffAccess, bytes: Uint8Array, options: RoundTripOptions) {
  const sheet = readSheet(await readTableInThread(bytes, { encoding: options.encoding }));
  await giveWay();
  const { columns, categories, grades } = await gradesOf(staff);
  const totals = totalColumns(categories);
  const rows = grades.map((row) => ({
    ...row,
    standings: [...row.standings, ...totals.map(({ id }) => standingIn(row.total, id))],
  }));
  await giveWay();
  const { preview, ...filled } = roundTrip(sheet, [...columns, ...totals], rows, options);
  const unfinishedTotals = grades.filter(({ total }) => total.awaiting > 0).length;
  return { sheet, ...filled, preview: { ...preview, unfinishedTotals } };
}

export async function previewRoundTrip(staff: StaffAccess, bytes: Uint8Array, options: RoundTripOptions) {
  return (await fill(staff, bytes, options)).preview;
}

export type RoundTripPreview = Awaited<ReturnType<typeof previewRoundTrip>>;

export async function exportRoundTrip(staff: StaffAccess, bytes: Uint8Array, options: RoundTripOptions) {
  const { sheet, makeRows, preview } = await fill(staff, bytes, options);
  const what = `${counted(preview.counts.scores, 'score')} of ${counted(preview.matched, 'student')}`;
  await noteExport(staff, `Exported ${what} into a file from an LMS.`);
  await giveWay();
  const rows = makeRows();
  await giveWay();
  return sheet.save(rows);
}
