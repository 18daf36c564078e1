// An assignment's row, with what `termsFor` needs beside it.
import { database } from '../../db/database.ts';
import type { Assignment as AssignmentRow, SectionDates } from '../../db/generated/client.ts';
import { found } from '../../words/refusal.ts';
import { parseStored } from '../stored.ts';
import { rulesOf } from './rules.ts';
import { sourceSchema } from './source-schema.ts';
import { type Student, termsFor } from './terms.ts';

export const WITH_SECTIONS = { sectionDates: { orderBy: { section: 'asc' } } } as const;

export const toAssignment = (row: AssignmentRow & { sectionDates: SectionDates[] }) => ({
  ...row,
  rules: rulesOf(row),
  source: parseStored(sourceSchema, row.source),
});

export type Assignment = ReturnType<typeof toAssignment>;

/** Whether what a student does on the lesson's own page is their work. That page keeps no time and asks for no code. */
export const countsOnLessonPage = ({ source, rules }: Pick<Assignment, 'source' | 'rules'>) =>
  source.kind === 'lesson' && rules.timeLimitMinutes === null && rules.startCode === null;

export async function findAssignment(id: string): Promise<Assignment | null> {
  const row = await (await database()).assignment.findUnique({ where: { id }, include: WITH_SECTIONS });
  return row && toAssignment(row);
}

export const loadAssignment = async (id: string) => found(await findAssignment(id), 'assignment');

const deadlineOf = ({ dueAt, closesAt }: AssignmentRow) => (dueAt ?? closesAt)?.getTime() ?? Number.MAX_SAFE_INTEGER;

const LISTS = {
  published: { archivedAt: null, isDraft: false },
  /** Published ones and drafts. */
  planned: { archivedAt: null },
  archived: { archivedAt: { not: null } },
};

/** By deadline, with undated ones last. */
export async function assignmentsOf(classId: string, list: keyof typeof LISTS = 'published'): Promise<Assignment[]> {
  const { assignment } = await database();
  const where = { classId, ...LISTS[list] };
  const rows = await assignment.findMany({ where, include: WITH_SECTIONS, orderBy: { id: 'asc' } });
  return rows.sort((a, b) => deadlineOf(a) - deadlineOf(b)).map(toAssignment);
}

export async function loadTerms(assignment: Assignment, seat: Student & { id: string }) {
  const where = { assignmentId_seatId: { assignmentId: assignment.id, seatId: seat.id } };
  return termsFor(assignment, seat, await (await database()).extension.findUnique({ where }));
}
