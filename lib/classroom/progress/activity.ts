// Stores what students' browsers report of their runs and hints. It informs staff, and no score ever reads it.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { LabOutline } from '../../grader/report.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { labIn, loadSnapshot } from '../assignments/snapshots.ts';
import { paperOf } from '../attempts/answers.ts';
import { codeWanted, needsCode } from '../attempts/browsers.ts';
import { isRunning } from '../attempts/states.ts';
import { ENROLLED, IN_USE } from '../classes/access.ts';
import { assignedLabFor, type LabAddress } from '../gradebook/review.ts';
import type { LabKey } from '../grading/submissions.ts';
import type { Viewer } from '../records.ts';
import { languageSchema, requestIdSchema } from '../request-fields.ts';
import { isDuplicate } from '../transaction.ts';
import { activityId } from './activity-id.ts';
import { notesFor } from './comments.ts';
import { countsAfter, NO_COUNTS } from './counts.ts';
import { type ActivityReport, type LabNotes, MAX_RUNS_IN_A_REPORT } from './records.ts';

const runSchema = z.object({ passed: z.boolean(), missed: z.array(z.string().max(200)).max(200) });

export const reportSchema = z
  .object({
    id: requestIdSchema,
    runs: z.array(runSchema).max(MAX_RUNS_IN_A_REPORT, `A report holds at most ${MAX_RUNS_IN_A_REPORT} runs.`),
    hints: z.int().min(0).max(1000),
    latest: z.object({ language: languageSchema, files: sourceFilesSchema, seed: z.int32() }).optional(),
  })
  .refine(
    ({ runs, latest }) => runs.length > 0 === Boolean(latest),
    'A report of runs holds the code of the last one.',
  );

interface Place {
  seatId: string;
  userId: string;
  assignmentId?: string;
  snapshot?: string;
}

const overtaken = () => new Refusal(409, 'Another page was reporting on this lab. Send this report again.');

/** It takes no transaction, since those take turns with the saves of an exam. */
export async function recordActivity(place: Place, outline: LabOutline, report: ActivityReport, now = new Date()) {
  const { labActivity, labRun } = await database();
  const { seatId, userId, assignmentId, snapshot } = place;
  const [lab, { latest }] = [outline.id, report];
  const id = activityId({ ...place, lab });
  const before = await labActivity.findUnique({ where: { id } });
  if (before?.lastReport !== report.id) {
    const counts = countsAfter(before ?? NO_COUNTS, report, outline);
    const data = { ...counts, lastReport: report.id, activeAt: now, ...(latest && { ranAt: now }) };
    if (before) {
      const { count } = await labActivity.updateMany({ where: { id, lastReport: before.lastReport }, data });
      if (count === 0) throw overtaken();
    } else {
      await labActivity.createMany({ data: { id, seatId, userId, lab, assignmentId, ...data } }).catch((error) => {
        throw isDuplicate(error) ? overtaken() : error;
      });
    }
  }
  if (!latest) return;
  const run = { ...latest, files: JSON.stringify(latest.files), snapshot };
  const where = { activityId: id };
  await labRun.upsert({ where, create: { ...where, ...run }, update: run, select: { activityId: true } });
  // A student can be stuck only where they ran the lab last.
  const elsewhere = { seatId, userId, lab, id: { not: id }, failedInARow: { gt: 0 } };
  await labActivity.updateMany({ where: elsewhere, data: { failedInARow: 0 } });
}

/** For a lab in its lesson. Each of the student's classes on that course gets the report, and with none nothing is kept. */
export async function inLesson(
  { userId, course, lab }: LabKey,
  sent?: { report: ActivityReport; outline: LabOutline },
) {
  const where = { userId, ...ENROLLED, class: { ...ENROLLED.class, course } };
  const seats = await (await database()).seat.findMany({ where, select: { id: true } });
  if (sent) for (const { id } of seats) await recordActivity({ seatId: id, userId }, sent.outline, sent.report);
  return notesFor(userId, seats, lab);
}

/** For a lab that one of the student's attempts drew. Staff, who try it or play an answer again, have nothing to report. */
export async function inAssignment(
  viewer: Viewer,
  browser: string,
  at: LabAddress,
  report?: ActivityReport,
): Promise<LabNotes> {
  const db = await database();
  const { assignment: assignmentId, version: snapshot, lab } = at;
  const userId = viewer.id;
  const attempts = await db.attempt.findMany({
    where: {
      ...{ assignmentId, assignment: IN_USE, seat: { userId, removedAt: null } },
      OR: [{ shownSnapshot: snapshot }, { gradedSnapshot: snapshot }],
    },
    select: { id: true, assignmentId: true, seatId: true, state: true, seed: true, shownSnapshot: true },
  });
  const running = attempts.find(isRunning);
  if (running && (await needsCode(running, browser))) throw codeWanted();
  const papers = await Promise.all(attempts.map(paperOf));
  const attempt = attempts[papers.findIndex((paper) => paper.some((one) => one.type === 'lab' && one.lab === lab))];
  if (!attempt) {
    found(report ? null : await assignedLabFor(viewer, browser, at, 'module'), 'lab');
    return { isShared: false, comments: [] };
  }
  const { seatId } = attempt;
  const { outline } = labIn(await loadSnapshot(snapshot), lab);
  if (report) await recordActivity({ seatId, userId, assignmentId, snapshot }, outline, report);
  return notesFor(userId, [{ id: seatId }], lab);
}
