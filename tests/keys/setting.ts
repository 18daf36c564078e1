import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach } from 'vitest';
import { copyCourse } from '@/lib/authoring/scaffold/scaffold.ts';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { reviewOf } from '@/lib/classroom/gradebook/review.ts';
import { findCourse, studioCoursesDir } from '@/lib/content/catalog.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';

export const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
export const releasing = (when) => ({ release: { answers: when, solutions: when } });

/** Every test starts with no assignments, since those of any class matter to outsiders. */
export function withEmptySite() {
  withFreshSite();
  beforeEach(async () => void (await (await database()).assignment.deleteMany()));
}

export function copyOf(course, id) {
  const dir = copyCourse(findCourse(course).dir, join(studioCoursesDir(), id), { id }, 'everyone');
  const edit = (file, from, to) =>
    writeFileSync(join(dir, file), readFileSync(join(dir, file), 'utf8').replaceAll(from, to));
  return { edit, move: (from, to) => renameSync(join(dir, from), join(dir, to)) };
}

export async function review(student, attempt) {
  const assignment = await loadAssignment(attempt.assignmentId);
  return reviewOf(assignment, await overviewFor(student.seat, assignment), attempt.id);
}

export const secretsIn = (value) => [...new Set(JSON.stringify(value).match(/sealed-[a-z]+/g))].sort();
