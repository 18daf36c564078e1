import { findWholeCourse } from '../../content/catalog.ts';
import { withUnlistedLabs } from '../../content/course.ts';
import { findLab } from '../../content/find-lab.ts';
import type { SubmissionRow } from '../../db/database.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { graderPool, runtimeVersion } from '../../hosts/pool/grader-pool.ts';
import { handedIn } from '../../quiz/lab-answer.ts';
import { labIn, loadSnapshot, thawLab } from '../assignments/snapshots.ts';
import { sweep } from '../attempts/clock.ts';
import { recordPractice } from '../attempts/lesson-work.ts';
import { rescore } from '../attempts/rescore.ts';
import { isUrgent, noteOutcome, type Outcome } from '../grading/leases.ts';
import { isGradedAgainInFull, publicOnlyVersion } from '../grading/public-only.ts';
import { GradingQueue } from '../grading/queue.ts';
import { storedWork } from '../grading/wake.ts';
import { labFingerprints } from '../keys/fingerprints.ts';
import { hiddenGoalsInPractice } from '../keys/keys.ts';
import { carryToClasses } from '../practice/carry-progress.ts';
import { languageSchema } from '../request-fields.ts';
import { noteFinish } from '../self-study/course-record.ts';
import { parseStored, storedFilesSchema } from '../stored.ts';

async function assignedLab(snapshot: string, id: string) {
  const lab = labIn(await loadSnapshot(snapshot), id);
  return { ...(await thawLab(lab)), version: lab.version };
}

async function practiceLab(row: SubmissionRow) {
  const { course: courseId, lab: labId, userId } = row;
  const course = findWholeCourse(courseId);
  const lab = course && (await findLab(withUnlistedLabs(course), labId))?.value;
  if (!lab) throw new Error(`The lab ${courseId}/${labId} is missing or broken.`);
  const { path, hash } = lab.publicModule;
  if (path === lab.serverModulePath || isGradedAgainInFull(row)) return lab;
  const hidden = await hiddenGoalsInPractice(userId ? { id: userId } : null, labFingerprints(courseId, lab));
  return hidden(row.receivedAt) === 'left out'
    ? { ...lab, serverModulePath: path, version: publicOnlyVersion(lab.version, hash) }
    : lab;
}

async function gradeFromSource(row: SubmissionRow): Promise<Outcome> {
  const lab = await (row.snapshot ? assignedLab(row.snapshot, row.lab) : practiceLab(row));
  const { files } = handedIn(parseStored(storedFilesSchema, row.files));
  const grade = await graderPool().grade(
    { lab, files, language: languageSchema.parse(row.language), seed: row.seed },
    { isUrgent: isUrgent(row) },
  );
  return { grade, labVersion: lab.version, runtimeVersion: runtimeVersion() };
}

/** A practice pass is copied into assigned lessons before it counts as graded, so that a crash cannot come between. */
async function gradeAndCopy(row: SubmissionRow): Promise<Outcome> {
  const outcome = await gradeFromSource(row);
  // If a pass has failed in full, a later one may count.
  if (row.userId && (outcome.grade.passed || isGradedAgainInFull(row))) {
    await noteOutcome(row, outcome);
    await recordPractice(row.userId, row.course, { lab: row.lab });
    const course = findWholeCourse(row.course);
    if (course) await noteFinish(row.userId, course);
  }
  if (row.userId) await carryToClasses(row.userId, row.course, 'submissions');
  return outcome;
}

function startQueue(): GradingQueue {
  const queue = new GradingQueue(gradeAndCopy, {
    afterGrading: ({ attemptId }) => rescore(attemptId ? [attemptId] : []),
    regularly: sweep,
  });
  storedWork().on('stored', () => queue.wake());
  return queue;
}

/** The first call starts it, and with it the sweep that ends attempts whose time is up. */
export const gradingQueue = () => processWide('gradingQueue', startQueue);
