// Who may do what in a class. To anyone outside it, the administrator too, a class does not exist.
import { database } from '../../db/database.ts';
import type { Class, Seat, StaffRole } from '../../db/generated/client.ts';
import type { Viewer } from '../records.ts';
import { found, Refusal } from '../refusal.ts';

export type { Class, Seat, StaffRole };

const FOR_ALL_STAFF = ['view', 'mark', 'extend', 'seat'] as const;

/** Each ends the sentence "Only an instructor of this class can…". */
const FOR_INSTRUCTORS = {
  edit: 'change this',
  regrade: 'change keys or regrade',
  delete: 'delete this',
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

export const can = ({ role }: { role: StaffRole }, ability: Ability) =>
  role === 'instructor' || !isForInstructors(ability);

export function mustBeAble(staff: StaffAccess, ability: Ability): void {
  if (isForInstructors(ability) && !can(staff, ability)) {
    throw new Refusal(403, `Only an instructor of this class can ${FOR_INSTRUCTORS[ability]}.`);
  }
}

export async function findStaff(viewer: Viewer, classId: string): Promise<StaffAccess | null> {
  const where = { classId_userId: { classId, userId: viewer.id } };
  const staff = await (await database()).staff.findUnique({ where, include: { class: true } });
  return staff && { viewer, class: staff.class, role: staff.role };
}

/** A seat that was removed from the roster gives no access. */
export async function findSeat(viewer: Viewer, classId: string): Promise<SeatAccess | null> {
  const where = { classId, userId: viewer.id, removedAt: null };
  const row = await (await database()).seat.findFirst({ where, include: { class: true } });
  if (!row) return null;
  const { class: itsClass, ...seat } = row;
  return { viewer, class: itsClass, seat };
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
