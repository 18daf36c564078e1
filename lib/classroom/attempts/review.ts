// Who may see what of an attempt's content once it is over, and of its labs at any time.
import { database } from '../../db/database.ts';
import { type Assignment, loadAssignment } from '../assignments/schedule.ts';
import { labIn, loadSnapshot, type SnapshotLab } from '../assignments/snapshots.ts';
import { refuseIfWithheld, withholding } from '../assignments/withheld.ts';
import { findSeat, findStaff } from '../classes/access.ts';
import type { Viewer } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import { paperOf } from './answers.ts';
import { type Overview, overviewFor } from './overview.ts';
import type { ReviewItem } from './records.ts';
import { shownReview, showsLabs } from './shown.ts';
import { loadWork } from './work.ts';

const showingOf = ({ released, kind }: Overview) => ({ ...released, labsWithScores: kind !== 'quiz' });

/** `overview` is that of the student whose attempt it is. */
export async function reviewOf(assignment: Assignment, overview: Overview, attemptId: string): Promise<ReviewItem[]> {
  const work = found((await loadWork({ id: attemptId, submittedAt: { not: null } }))[0], 'attempt');
  const { course, labs } = await loadSnapshot(work.gradedSnapshot);
  const stillHidden = new Set<string>();
  for (const [lab, { hiddenGoals }] of Object.entries(overview.released.answers ? labs : {})) {
    const holders = hiddenGoals.length > 0 ? await withholding(course, lab, 'hidden goals') : [];
    if (holders.some(({ id, classId }) => classId === assignment.classId && id !== assignment.id)) stillHidden.add(lab);
  }
  const version = { assignmentId: assignment.id, hash: work.gradedSnapshot };
  return shownReview(version, work, { ...showingOf(overview), stillHidden });
}

export interface LabAddress {
  assignment: string;
  version: string;
  lab: string;
}

/** For staff, and for a student whose own attempt shows the lab now. Refuses anyone who may not have that part of it. */
export async function assignedLabFor(
  viewer: Viewer,
  at: LabAddress,
  part: 'module' | 'solution',
): Promise<SnapshotLab> {
  const assignment = await loadAssignment(at.assignment);
  if (!(await findStaff(viewer, assignment.classId))) {
    const { seat } = found(await findSeat(viewer, assignment.classId), 'assignment');
    const showing = showingOf(await overviewFor(seat, assignment));
    const attempts = await (await database()).attempt.findMany({
      where: { assignmentId: assignment.id, seatId: seat.id },
    });
    const showingIt = attempts.filter(({ submittedAt, shownSnapshot, gradedSnapshot }) =>
      submittedAt ? gradedSnapshot === at.version && showsLabs(showing) : shownSnapshot === at.version,
    );
    const drawn = (await Promise.all(showingIt.map(paperOf))).flat();
    const asked = drawn.find((question) => question.type === 'lab' && question.lab === at.lab);
    found(asked, 'lab');
    if (part === 'solution' && !showing.solutions) throw new Refusal(403, 'The solution has not been released yet.');
  }
  const snapshot = await loadSnapshot(at.version);
  if (part === 'solution') await refuseIfWithheld(snapshot.course, at.lab, viewer, assignment.id);
  return labIn(snapshot, at.lab);
}
