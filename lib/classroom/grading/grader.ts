import { findCourse } from '../../content/catalog.ts';
import { findLab } from '../../content/find-lab.ts';
import type { SubmissionRow } from '../../db/database.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { graderPool, runtimeVersion } from '../../hosts/pool/grader-pool.ts';
import type { Outcome } from './leases.ts';
import { GradingQueue } from './queue.ts';

async function gradeFromSource({ course: courseId, lab: labId, files, seed }: SubmissionRow): Promise<Outcome> {
  const course = findCourse(courseId);
  const lab = course && (await findLab(course, labId))?.value;
  if (!lab) throw new Error(`The lab ${courseId}/${labId} is missing or broken.`);
  const grade = await graderPool().grade({ lab, files: JSON.parse(files), seed });
  return { grade, labVersion: lab.version, runtimeVersion: runtimeVersion() };
}

export const gradingQueue = () => processWide('gradingQueue', () => new GradingQueue(gradeFromSource));
