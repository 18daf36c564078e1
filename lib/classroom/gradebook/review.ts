// Who may see what of an attempt's content once it is over, and of its labs at any time.
import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { type Assignment, loadAssignment } from '../assignments/schedule.ts';
import { labIn, loadSnapshot, type SnapshotLab } from '../assignments/snapshots.ts';
import { paperOf } from '../attempts/answers.ts';
import { needsCode } from '../attempts/browsers.ts';
import type { ReviewItem } from '../attempts/records.ts';
import { isHandedIn, isRunning } from '../attempts/states.ts';
import { loadWork } from '../attempts/work.ts';
import { findSeatFor, findStaff } from '../classes/access.ts';
import { labFingerprints } from '../keys/fingerprints.ts';
import { heldElsewhere, refuseHeldSolution } from '../keys/keys.ts';
import { shownReview, showsLabs } from '../keys/shown.ts';
import type { Viewer } from '../records.ts';
import { type Overview, overviewFor } from './overview.ts';

const showingOf = ({ released, kind }: Overview) => ({ ...released, labsWithScores: kind !== 'quiz' });

/** So that staff can be told before they let this student work on it again. */
async function noteKeysShown(id: string, now: Date): Promise<void> {
  await (await database()).attempt.updateMany({ where: { id, keysShownAt: null }, data: { keysShownAt: now } });
}

/** `overview` is that of the student whose attempt it is. */
export async function reviewOf(
  assignment: Assignment,
  overview: Overview,
  attemptId: string,
  now = new Date(),
): Promise<ReviewItem[]> {
  const work = found((await loadWork({ id: attemptId, submittedAt: { not: null } }))[0], 'attempt');
  const { answers, solutions } = overview.released;
  const version = { assignmentId: assignment.id, hash: work.gradedSnapshot };
  // A hall that has just handed in loads this together, and has nothing to be held from it yet.
  if (!answers && !solutions && work.marks.size === 0) return shownReview(version, work, showingOf(overview));
  const { userId } = await (await database()).seat.findUniqueOrThrow({ where: { id: work.seatId } });
  const held = await heldElsewhere(found(userId, 'student'), assignment.id, await loadSnapshot(version.hash), now);
  if ((answers || solutions) && !work.keysShownAt) await noteKeysShown(attemptId, now);
  return shownReview(version, work, { ...showingOf(overview), held });
}

export interface LabAddress {
  assignment: string;
  version: string;
  lab: string;
}

type LabPart = 'module' | 'solution';

/** A version's hash is no secret, so it must be one of this assignment's. */
async function mustHaveVersion({ id: assignmentId, snapshot }: Assignment, version: string): Promise<void> {
  if (version === snapshot) return;
  const where = { assignmentId, OR: [{ shownSnapshot: version }, { gradedSnapshot: version }] };
  found(await (await database()).attempt.findFirst({ where, select: { id: true } }), 'version');
}

/** Resolves to the student's attempt that shows the lab now. */
async function attemptShowing(viewer: Viewer, browser: string, assignment: Assignment, at: LabAddress, part: LabPart) {
  const { seat } = found(await findSeatFor(viewer, assignment), 'assignment');
  const showing = showingOf(await overviewFor(seat, assignment));
  const attempts = await (await database()).attempt.findMany({
    where: { assignmentId: assignment.id, seatId: seat.id },
  });
  const running = attempts.find(isRunning);
  const isLetIn = running && !(await needsCode(running, browser));
  const showingIt = attempts.filter((attempt) =>
    isRunning(attempt)
      ? isLetIn && attempt.shownSnapshot === at.version
      : isHandedIn(attempt) && attempt.gradedSnapshot === at.version && showsLabs(showing),
  );
  const papers = await Promise.all(showingIt.map(paperOf));
  const drewIt = papers.findIndex((paper) => paper.some((one) => one.type === 'lab' && one.lab === at.lab));
  const attempt = found(showingIt[drewIt], 'lab');
  if (part === 'solution' && !showing.solutions) throw new Refusal(403, 'The solution has not been released yet.');
  return attempt;
}

/** For staff, and for a student whose own attempt shows the lab now. Refuses anyone who may not have that part of it. */
export async function assignedLabFor(
  viewer: Viewer,
  browser: string,
  at: LabAddress,
  part: LabPart,
): Promise<SnapshotLab> {
  const assignment = await loadAssignment(at.assignment);
  const isStaff = await findStaff(viewer, assignment.classId);
  const attempt = isStaff ? null : await attemptShowing(viewer, browser, assignment, at, part);
  if (isStaff) await mustHaveVersion(assignment, at.version);
  const snapshot = await loadSnapshot(at.version);
  const lab = labIn(snapshot, at.lab);
  if (part === 'module') return lab;
  await refuseHeldSolution(viewer, labFingerprints(snapshot.course, lab));
  if (attempt) await noteKeysShown(attempt.id, new Date());
  return lab;
}
