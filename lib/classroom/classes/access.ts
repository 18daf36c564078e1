// Who may do what in a class. To anyone outside it, the administrator too, a class does not exist.
import { database } from '../../db/database.ts';
import type { Class, Seat, StaffRole } from '../../db/generated/client.ts';
import { found, Refusal } from '../../words/refusal.ts';
import type { Viewer } from '../records.ts';

export type { Class, Seat, StaffRole };

const FOR_ALL_STAFF = ['view', 'mark', 'extend', 'seat'] as const;

/** Each ends the sentence "Only an instructor of this class can…". */
const FOR_INSTRUCTORS = {
  edit: 'change this',
  regrade: 'change keys or regrade',
  copy: 'copy it',
  delete: 'archive, restore or delete it',
  export: 'export',
  manage: 'manage its staff and accounts',
};

/** `mark` covers comments; `extend`, extra time and attempts; `seat`, approving, linking and unlinking accounts. */
export type Ability = (typeof FOR_ALL_STAFF)[number] | keyof typeof FOR_INSTRUCTORS;

export interface StaffAccess {
  viewer: Viewer;
  class: Class;
  role: StaffRole;
}

export interface SeatAccess {
  viewer: Viewer;
  class: Class;
  seat: Seat;
}

const isForInstructors = (ability: Ability): ability is keyof typeof FOR_INSTRUCTORS => ability in FOR_INSTRUCTORS;

const WHILE_ARCHIVED: Ability[] = ['view', 'export', 'manage', 'copy', 'delete'];

function refusalOf({ role, class: { archivedAt } }: StaffAccess, ability: Ability): string | undefined {
  if (role !== 'instructor' && isForInstructors(ability)) {
    return `Only an instructor of this class can ${FOR_INSTRUCTORS[ability]}.`;
  }
  const isReadOnly = archivedAt && !WHILE_ARCHIVED.includes(ability);
  return isReadOnly ? 'This class is archived. An instructor must restore it before anything can change.' : undefined;
}

export const can = (staff: StaffAccess, ability: Ability) => !refusalOf(staff, ability);

type AssignmentState = { archivedAt: Date | null; isDraft: boolean };

const NEED_WORK: Ability[] = ['mark', 'regrade'];

/** Of an archived assignment, staff can only read. A draft has nothing to mark. */
export const canWith = (staff: StaffAccess, { archivedAt, isDraft }: AssignmentState, ability: Ability) =>
  can(staff, ability) && (!archivedAt || ability === 'view') && !(isDraft && NEED_WORK.includes(ability));

export function mustBeAble(staff: StaffAccess, ability: Ability): void {
  const refusal = refusalOf(staff, ability);
  if (refusal) throw new Refusal(403, refusal);
}

export function refuseIfArchived({ archivedAt }: { archivedAt: Date | null }): void {
  if (archivedAt) {
    throw new Refusal(403, 'This assignment is archived. An instructor must restore it before anything can change.');
  }
}

/** The seats that give access: on the roster of a class that is not archived. */
export const ENROLLED = { removedAt: null, class: { archivedAt: null } };

/** The assignments that students have. */
export const IN_USE = { isDraft: false, archivedAt: null, class: { archivedAt: null } };

/** An instructor's posts rest while the LMS that let them teach no longer says that they do. */
export async function findStaff(viewer: Viewer, classId: string): Promise<StaffAccess | null> {
  const where = { classId_userId: { classId, userId: viewer.id } };
  const staff = await (await database()).staff.findUnique({ where, include: { class: true } });
  if (!staff || (staff.role === 'instructor' && viewer.lmsRole === 'lapsed')) return null;
  return { viewer, class: staff.class, role: staff.role };
}

export async function findSeat(viewer: Viewer, classId: string): Promise<SeatAccess | null> {
  const where = { classId, userId: viewer.id, ...ENROLLED };
  const row = await (await database()).seat.findFirst({ where, include: { class: true } });
  if (!row) return null;
  const { class: itsClass, ...seat } = row;
  return { viewer, class: itsClass, seat };
}

/** The seat from which a student reaches an assignment. */
export async function findSeatFor(viewer: Viewer, assignment: AssignmentState & { classId: string }) {
  return assignment.archivedAt || assignment.isDraft ? null : findSeat(viewer, assignment.classId);
}

export async function staffOf(viewer: Viewer, classId: string, ability: Ability): Promise<StaffAccess> {
  const staff = found(await findStaff(viewer, classId), 'class');
  mustBeAble(staff, ability);
  return staff;
}

export async function seatOf(viewer: Viewer, classId: string): Promise<SeatAccess> {
  return found(await findSeat(viewer, classId), 'class');
}

/** A seat that staff name by its id, even a removed one. */
export async function seatIn(staff: StaffAccess, id: string): Promise<Seat> {
  return found(await (await database()).seat.findFirst({ where: { id, classId: staff.class.id } }), 'student');
}
