// Takes an accepted launch as far as it can go: to a question, or into the class.
import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { hasIdentityAt, startSession } from '../../accounts/identities.ts';
import type { Viewer } from '../../records.ts';
import { type LinkedCourse, updateCourse } from '../courses.ts';
import { assignmentIn, referredToBy } from '../references.ts';
import { hasStraySeats } from '../roster/members.ts';
import { admitStaff } from '../roster/staff.ts';
import { memberFor, mustBeSettled, seatStudent } from '../roster/students.ts';
import { noteColumn } from '../scores/columns.ts';
import { wakeSync } from '../sync/wake.ts';
import { newAccount } from './account.ts';
import { mustBeWelcome, spend, type Visit } from './visit.ts';

export interface Entry {
  next: string;
  /** Why `next` is not what the link promised. */
  notice?: string;
  /** They start a session, unless the browser has the right one. */
  headers?: Headers;
}

/** Null when the person must be asked. Staff often have an account already, and a student seldom. */
async function accountOf(visit: Visit, signedIn: Viewer | null): Promise<Viewer | null> {
  const { owner, course, identity, message } = visit;
  if (owner) return owner;
  if (!course || message.person.role !== 'student') return null;
  const member = await memberFor(course, message.person);
  if (member.seat?.userId || (signedIn && !(await hasIdentityAt(signedIn.id, identity.providerId)))) return null;
  if (member.mayHaveTwoSeats && (await hasStraySeats(course))) return null;
  mustBeSettled(member);
  return newAccount(visit);
}

/** A launch is the only place where the LMS says where its services are. */
async function noteServices(course: LinkedCourse, { title, services, reference, columnUrl }: Visit['message']) {
  const now = new Date();
  const changes = {
    ...(title !== course.title && { title }),
    ...(services.rosterUrl &&
      services.rosterUrl !== course.rosterUrl && { rosterUrl: services.rosterUrl, rosterDueAt: now }),
    ...(services.columnsUrl &&
      services.columnsUrl !== course.columnsUrl && { columnsUrl: services.columnsUrl, columnsDueAt: now }),
    ...(services.scopes && services.scopes !== course.scopes && { scopes: services.scopes, columnsDueAt: now }),
  };
  const isChanged = Object.keys(changes).length > 0;
  if (isChanged) await updateCourse(course, changes);
  const isNewColumn = reference && columnUrl && (await noteColumn(course, { url: columnUrl, source: reference }));
  if (isChanged || isNewColumn) wakeSync(course);
}

async function destination({ classId }: LinkedCourse, reference: string | null, isStaff: boolean): Promise<Entry> {
  const home = `${isStaff ? '/teach' : '/classes'}/${classId}`;
  if (!reference || !assignmentIn(reference)) return { next: home };
  const assignment = await (await database()).assignment.findFirst({ where: { classId, ...referredToBy(reference) } });
  if (assignment && isStaff) return { next: `${home}/assignments/${assignment.id}` };
  if (assignment && !assignment.isDraft && !assignment.archivedAt) return { next: `/assignments/${assignment.id}` };
  if (assignment?.isDraft) return { next: home, notice: 'Your instructor has not published this assignment yet.' };
  const advice = isStaff ? 'Delete the link in the LMS, or select its content again.' : 'Tell your instructor.';
  return { next: home, notice: `This link is to an assignment that the class does not have any more. ${advice}` };
}

async function admit(visit: Visit, course: LinkedCourse, owner: Viewer): Promise<{ isStaff: boolean }> {
  const db = await database();
  const { person, linking, services } = visit.message;
  const staff = await db.staff.findFirst({ where: { classId: course.classId, userId: owner.id } });
  if (!staff && (await db.class.count({ where: { id: course.classId, archivedAt: { not: null } } }))) {
    throw new Refusal(403, 'This class has been archived in Warren. Its instructor can restore it.');
  }
  const rosterUrl = services.rosterUrl ?? course.rosterUrl;
  const isStaff = await admitStaff({ ...course, rosterUrl }, owner, person, linking !== null);
  if (!isStaff) await seatStudent(course, owner, person);
  return { isStaff };
}

/** With `isOwnWindow`, an instructor who is placing links opens the class beside the LMS's frame, which stays as it is. */
export async function enter(visit: Visit, signedIn: Viewer | null, { isOwnWindow = false } = {}): Promise<Entry> {
  const { id, course, message } = visit;
  const db = await database();
  // The button in the LMS's frame may be pressed again, for as long as the session that it began lasts.
  const isBack = visit.isSpent && !message.linking && signedIn !== null && signedIn.id === visit.owner?.id;
  mustBeWelcome({ ...visit, isSpent: visit.isSpent && !isBack });
  const owner = await accountOf(visit, signedIn);
  if (!owner) return { next: `/lti/${id}/account` };
  await db.ltiLaunch.updateMany({ where: { id }, data: { userId: owner.id } });
  if (!course) return { next: `/lti/${id}/class` };

  await noteServices(course, message);
  const { isStaff } = await admit(visit, course, owner);
  if (message.linking && !isOwnWindow) return { next: `/lti/${id}/links` };
  if (!message.linking && !isBack) await spend(visit);
  const headers = signedIn?.id === owner.id ? undefined : await startSession(owner);
  return { ...(await destination(course, message.reference, isStaff)), headers };
}
