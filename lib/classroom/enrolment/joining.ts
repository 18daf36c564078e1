// Joining by the class code, which gives nothing but a place in the queue that staff approve.

import { z } from 'zod';
import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { described } from '../accounts/accounts.ts';
import { type Arrival, type Arrived, arrivalSchema, arrive } from '../accounts/arrival.ts';
import { countGuess, takeBackGuess } from '../accounts/guesses.ts';
import { takeShare } from '../accounts/shared-allowance.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import { findSeat, findStaff, type StaffAccess } from '../classes/access.ts';
import { audit, type Change } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import { line } from '../classes/fields.ts';
import { codeAsStored, newToken } from '../classes/secrets.ts';
import type { Viewer } from '../records.ts';
import { MAX_STUDENTS } from '../rosters/limits.ts';
import { MAX_FIELD_LENGTH } from '../rosters/student-row.ts';
import { WHOLE_CLASS } from '../transaction.ts';
import { mustBeOutsiders } from './membership.ts';
import { occupy } from './seat-links.ts';
import { byName, mustHaveRoom } from './seats.ts';
import { newSeatFields, suggestSeats } from './suggest-seats.ts';

export const classCode = line('A class code', 40).transform(codeAsStored);

export const joinSchema = arrivalSchema.extend({
  code: classCode,
  knownAs: line('An id', MAX_FIELD_LENGTH).default(''),
});

const MAX_WRONG_CODES = 10;
const GUESTS_CODES = {
  target: 'class-code',
  max: 2000,
  tooMany: 'Too many wrong codes were tried. Sign in first, ask staff for your personal link, or wait a minute.',
};

/** Should someone use up the guests' allowance, accounts keep theirs. Resolves to the targets that counted it. */
async function countCode(asker: Viewer | null, request: Headers): Promise<string[]> {
  if (!asker) return takeShare(GUESTS_CODES, request);
  const target = `class-code:${asker.id}`;
  await countGuess(target, MAX_WRONG_CODES, 'Too many wrong codes. Wait a minute.');
  return [target];
}

export async function classWithCode(code: string, asker: Viewer | null, request: Headers) {
  const targets = await countCode(asker, request);
  const wanted = await (await database()).class.findFirst({ where: { code, takesRequests: true, archivedAt: null } });
  if (!wanted) throw new Refusal(404, 'No class is open under that code. Check it with your instructor.');
  await takeBackGuess(targets);
  return wanted;
}

export async function askToJoin(
  { code, knownAs, ...arrival }: z.infer<typeof joinSchema> & Arrival,
  request = new Headers(),
): Promise<Arrived> {
  const [db, { id: classId }] = [await database(), await classWithCode(code, arrival.viewer, request)];
  return arrive(arrival, classId, async (viewer) => {
    if (await findSeat(viewer, classId)) return `/classes/${classId}`;
    if (await findStaff(viewer, classId)) return `/teach/${classId}`;
    const key = { classId, userId: viewer.id };
    await db.$transaction(async (tx) => {
      await lockClass(tx, classId);
      await mustBeOutsiders(tx, classId, [viewer]);
      await tx.joinRequest.upsert({ where: { classId_userId: key }, create: { ...key, knownAs }, update: { knownAs } });
      if ((await tx.joinRequest.count({ where: { classId } })) > MAX_STUDENTS) {
        throw new Refusal(409, 'Too many people are waiting to join this class. Tell your instructor.');
      }
    });
    return '/classes';
  });
}

export async function listRequests(staff: StaffAccess) {
  const db = await database();
  const where = { classId: staff.class.id };
  const requests = await db.joinRequest.findMany({ where, include: { user: true } });
  if (requests.length === 0) return [];
  const askers = requests
    .map(({ userId, user, knownAs }) => ({ userId, name: user.name, login: user.username, knownAs }))
    .sort(byName);
  const suggestions = suggestSeats(askers, await db.seat.findMany({ where: { ...where, removedAt: null } }));
  return askers.map((asker, index) => ({ ...asker, ...found(suggestions[index], 'suggestion') }));
}

export type JoinRequestView = Awaited<ReturnType<typeof listRequests>>[number];

export const decisionsSchema = z.object({
  /** Without a seat, one is added to the roster. */
  approve: z
    .array(z.object({ userId: z.string(), seatId: z.string().nullable() }))
    .max(MAX_STUDENTS)
    .default([]),
  decline: z.array(z.string()).max(MAX_STUDENTS).default([]),
});

/** All or nothing. */
export async function decideRequests(staff: StaffAccess, { approve, decline }: z.infer<typeof decisionsSchema>) {
  const classId = staff.class.id;
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    const requests = await tx.joinRequest.findMany({ where: { classId }, include: { user: true } });
    const waiting = new Map(requests.map(({ user, knownAs }) => [user.id, { ...user, knownAs }]));
    const seats = new Map((await tx.seat.findMany({ where: { classId } })).map((seat) => [seat.id, seat]));
    const fieldsFor = newSeatFields([...seats.values()]);
    const take = (userId: string) => {
      const user = waiting.get(userId);
      if (!user) throw new Refusal(409, 'One of these requests has been dealt with already. Reload the page.');
      waiting.delete(userId);
      return user;
    };
    const changes: Change[] = decline
      .map(take)
      .map((user) => ({ action: 'request.decline', subjectId: user.id, summary: `Declined ${described(user)}.` }));
    for (const { userId, seatId } of approve) {
      const user = take(userId);
      const seat = seatId
        ? found(seats.get(seatId), 'seat')
        : await tx.seat.create({
            data: { classId, name: user.name, ...fieldsFor(user.name, user.knownAs), token: newToken() },
          });
      await occupy(tx, seat, userId);
      const summary = `Approved ${described(user)} for ${seatId ? 'the' : 'a new'} seat “${seat.name}”.`;
      changes.push({ action: 'request.approve', subjectId: userId, summary, seatId: seat.id });
    }
    await mustHaveRoom(tx, classId);
    await tx.joinRequest.deleteMany({
      where: { classId, userId: { in: [...decline, ...approve.map(({ userId }) => userId)] } },
    });
    await audit(tx, staff, changes);
  }, WHOLE_CLASS);
  await recordLessonWork({ seat: { classId, userId: { in: approve.map(({ userId }) => userId) } } });
}
