// Who and what goes with a finished class.
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { found } from '../../words/refusal.ts';
import { issuerOf, membersKnownAs } from '../accounts/lms-providers.ts';
import { searchFor } from '../classes/search.ts';
import { byName } from '../gradebook/listing.ts';
import type { Transaction } from '../transaction.ts';

const READ_AT_ONCE = 200;

const SUMMARY = {
  id: true,
  title: true,
  createdAt: true,
  archivedAt: true,
  erasingSince: true,
  staff: { where: { role: 'instructor' }, select: { user: { select: { id: true, name: true } } } },
  _count: { select: { seats: true } },
} as const;

/** Every class on the site, oldest first. It shows nothing of their work. */
export async function findClasses({ q = '' }: { q?: string }) {
  const isSought = searchFor(q);
  const rows = await (await database()).class.findMany({ select: SUMMARY, orderBy: { id: 'asc' } });
  return rows
    .map(({ staff, _count, ...rest }) => ({ ...rest, instructors: staff.map(({ user }) => user), seats: _count.seats }))
    .filter(({ title, instructors }) => isSought([title, ...instructors.map(({ name }) => name)]));
}

export type ListedClass = Awaited<ReturnType<typeof findClasses>>[number];

export async function classWithId(id: string) {
  return found(await (await database()).class.findUnique({ where: { id } }), 'class');
}

/** Those who made their account with the class's code, and never got a seat. */
export const waitingFor = (classId: string) => ({ classId, user: { createdInClass: classId } });

/** Of these accounts, those that are only a student's, and have no place in any other class, even an archived one. */
export async function onlyIn(tx: Transaction, classId: string, userIds: string[]) {
  const elsewhere = { none: { classId: { not: classId } } };
  const none = { none: {} };
  const users = await tx.user.findMany({
    where: {
      ...{ id: { in: userIds }, role: 'student', isAuthor: false, lmsRoleUntil: null },
      ...{ seats: elsewhere, joinRequests: elsewhere, staffOf: none, authorOf: none, bankQuestions: none },
    },
    select: { id: true, name: true, username: true, accounts: { select: { providerId: true, accountId: true } } },
  });
  // Another course's roster has a seat for them, which they have yet to open.
  const { subject } = membersKnownAs(users.flatMap(({ accounts }) => accounts));
  const members = await tx.ltiMember.findMany({
    where: { subject, course: { classId: { not: classId } } },
    select: { subject: true, course: { select: { platform: { select: { issuer: true } } } } },
  });
  const isListed = ({ providerId, accountId }: { providerId: string; accountId: string }) =>
    members.some((member) => member.subject === accountId && member.course.platform.issuer === issuerOf(providerId));
  return users
    .filter(({ accounts }) => !accounts.some(isListed))
    .map(({ id, name, username }) => ({ id, name, login: username }));
}

/** The accounts that erasing the class would delete, by name, and how many of its students' accounts would stay. */
export async function cohortOf(classId: string) {
  const [db, select] = [await database(), { userId: true }];
  const seats = await db.seat.findMany({ where: { classId }, select });
  const requests = await db.joinRequest.findMany({ where: waitingFor(classId), select });
  const ids = [...new Set([...seats, ...requests].flatMap(({ userId }) => userId ?? []))];
  const accounts = await inBatches(ids, READ_AT_ONCE, (batch) => onlyIn(db, classId, batch));
  return { accounts: accounts.sort(byName), accountsKept: ids.length - accounts.length };
}

export async function previewCohort(classId: string) {
  const [db, { id, title, archivedAt, erasingSince }] = [await database(), await classWithId(classId)];
  const [own, work] = [{ where: { classId } }, { where: { assignment: { classId } } }];
  return {
    ...{ id, title, archivedAt, erasingSince, ...(await cohortOf(classId)) },
    seats: await db.seat.count(own),
    assignments: await db.assignment.count(own),
    attempts: await db.attempt.count(work),
    overrides: await db.override.count(work),
    comments: await db.labComment.count({ where: { seat: { classId } } }),
    auditEntries: await db.auditEntry.count(own),
    lastWorkAt: (await db.attempt.aggregate({ ...work, _max: { savedAt: true } }))._max.savedAt,
    hasLms: (await db.ltiCourse.count(own)) > 0,
  };
}

export type CohortPreview = Awaited<ReturnType<typeof previewCohort>>;
