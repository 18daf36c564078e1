// A student's latest run of a lab, for staff to play again. The server only hands the code on, and never runs it.
import type { Course } from '../../content/course.ts';
import { findLab } from '../../content/find-lab.ts';
import { database } from '../../db/database.ts';
import { canonical } from '../../sync/is-same.ts';
import { loadAssignment } from '../assignments/schedule.ts';
import { labIn, loadSnapshot } from '../assignments/snapshots.ts';
import type { StaffAccess } from '../classes/access.ts';
import { toSubmission } from '../grading/submissions.ts';
import { labFingerprints } from '../keys/fingerprints.ts';
import { heldOfLab } from '../keys/keys.ts';
import { shownLab } from '../keys/shown.ts';
import type { Submission } from '../records.ts';
import { languageSchema } from '../request-fields.ts';
import { parseStored, storedFilesSchema } from '../stored.ts';
import { gradedAnswers, type Holder } from './read-work.ts';

interface Run {
  submission: Submission;
  /** Set for assigned work. */
  version?: { assignmentId: string; hash: string };
}

async function reportedRun({ id: seatId, userId }: Holder, lab: string): Promise<Run | undefined> {
  const row = await (await database()).labActivity.findFirst({
    where: { seatId, userId: userId ?? '', lab, ranAt: { not: null } },
    orderBy: { ranAt: 'desc' },
    include: { latestRun: true },
  });
  if (!row?.latestRun) return undefined;
  const { assignmentId, lastReport: id, ranAt } = row;
  const { language, files, seed, snapshot: hash } = row.latestRun;
  const source = { language, files: parseStored(storedFilesSchema, files) };
  return {
    submission: { id, time: Number(ranAt), ...source, seed, status: 'local', grade: null },
    version: assignmentId && hash ? { assignmentId, hash } : undefined,
  };
}

async function gradedRun(course: string, student: Holder, lab: string): Promise<Run | undefined> {
  const { submission } = await database();
  const latest = Object.values(gradedAnswers(course, [student])).map((where) =>
    submission.findFirst({
      where: { ...where, lab },
      orderBy: { receivedAt: 'desc' },
      omit: { transcript: true },
      include: { attempt: { select: { assignmentId: true, gradedSnapshot: true } } },
    }),
  );
  const [row] = (await Promise.all(latest))
    .filter((each) => each !== null)
    .sort((a, b) => +b.receivedAt - +a.receivedAt);
  if (!row) return undefined;
  const { attempt } = row;
  const version = attempt ? { assignmentId: attempt.assignmentId, hash: attempt.gradedSnapshot } : undefined;
  return { submission: toSubmission(row), version };
}

/** The server's run of the same code tells more, as it has the hidden goals too. */
function laterOf(reported?: Run, graded?: Run): Run | undefined {
  if (!reported || !graded) return reported ?? graded;
  const [theirs, ours] = [reported.submission, graded.submission];
  const isSame = canonical(theirs.files) === canonical(ours.files);
  return (isSame && !ours.grade?.passed) || ours.time > theirs.time ? graded : reported;
}

/** Null if they have not run it. `submission` is null if it would give a key away, or its lab is broken. */
export async function latestRunOf({ viewer }: StaffAccess, course: Course, student: Holder, labId: string) {
  const run = laterOf(...(await Promise.all([reportedRun(student, labId), gradedRun(course.id, student, labId)])));
  if (!run) return null;
  const { submission, version } = run;
  const snapshot = version && (await loadSnapshot(version.hash));
  const practice = snapshot ? undefined : (await findLab(course, labId))?.value;
  const lab = snapshot ? labIn(snapshot, labId) : practice;
  const held = lab && (await heldOfLab(viewer, labFingerprints(snapshot?.course ?? course.id, lab)));
  const isHeld = Boolean(held?.answers || held?.solutions);
  const language = languageSchema.parse(submission.language);
  return {
    ...{ isHeld, language, practice, time: submission.time },
    submission: lab && !isHeld ? submission : null,
    assignment: version && (await loadAssignment(version.assignmentId)),
    assigned: version && snapshot && shownLab(version, snapshot, labId, language),
  };
}
