// What the regrade page starts from: one version of an assignment's content, with its keys.
import { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { findAnyLab } from '../../content/find-lab.ts';
import { database } from '../../db/database.ts';
import { writtenQuestion } from '../../quiz/corrections.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { freezeLab, loadSnapshot, type Snapshot, type SnapshotLab } from '../assignments/snapshots.ts';
import { queryText } from '../gradebook/listing.ts';
import { goalsFor, headlineOf } from '../gradebook/scored-work.ts';

const queryCount = z.coerce.number().int().min(0).optional().catch(undefined);

export const regradeQuerySchema = z.object({
  version: queryText,
  question: queryText,
  /** How many scores the regrade that led here changed, and how many of the bank's questions. */
  changed: queryCount,
  inBank: queryCount,
});

export type RegradeQuery = z.infer<typeof regradeQuerySchema>;

/** The one that new attempts get, and then any older one that still grades some. */
export async function versionsOf({ id: assignmentId, snapshot }: Assignment) {
  const used = await (await database()).attempt.groupBy({
    by: ['gradedSnapshot'],
    where: { assignmentId },
    _count: true,
  });
  const hashes = new Set([snapshot, ...used.map(({ gradedSnapshot }) => gradedSnapshot)]);
  return [...hashes].map((hash) => ({ hash, attempts: used.find((one) => one.gradedSnapshot === hash)?._count ?? 0 }));
}

/** The lab as the class's course has it today, if that differs from the snapshot's and can be loaded. */
export async function mendedLab({ labs }: Snapshot, id: string, course?: Course): Promise<SnapshotLab | undefined> {
  const lab = course && (await findAnyLab(course, id))?.value;
  return lab && lab.version !== labs[id]?.version ? freezeLab(lab) : undefined;
}

export async function regradeForm(assignment: Assignment, wanted: string | undefined, course?: Course) {
  const versions = await versionsOf(assignment);
  const version = versions.find(({ hash }) => hash === wanted)?.hash ?? assignment.snapshot;
  const snapshot = await loadSnapshot(version);
  const questions = snapshot.quiz.questions.map(async (compiled) => {
    const lab = compiled.type === 'lab' ? compiled.lab : '';
    const mended = lab ? await mendedLab(snapshot, lab, course) : undefined;
    return {
      question: writtenQuestion(compiled),
      headline: headlineOf(snapshot, compiled),
      dropped: compiled.dropped ?? null,
      goals: goalsFor(snapshot, compiled),
      mended: mended && {
        version: mended.version,
        goals: goalsFor({ ...snapshot, labs: { [lab]: mended } }, compiled),
        asksTheSame: asksTheSame(mended, snapshot.labs[lab]),
      },
    };
  });
  const attempt = { assignmentId: assignment.id, gradedSnapshot: version };
  const labVersion = { in: Object.values(snapshot.labs).map((lab) => lab.version) };
  const faults = await (await database()).submission.count({ where: { attempt, labVersion, status: 'faulted' } });
  return { versions, version, faults, questions: await Promise.all(questions) };
}

const asked = (lab: SnapshotLab['python']) => JSON.stringify([lab?.outline.brief, lab?.starter]);

/** Nobody was given a Python version that the snapshot lacks. */
const asksTheSame = (mended: SnapshotLab, lab: SnapshotLab | undefined) =>
  asked(mended) === asked(lab) && (!lab?.python || asked(mended.python) === asked(lab.python));

export type RegradeForm = Awaited<ReturnType<typeof regradeForm>>;
export type RegradeQuestion = RegradeForm['questions'][number];
