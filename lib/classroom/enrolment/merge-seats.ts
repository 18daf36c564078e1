// Two seats that turn out to be one student's become one. Nothing is deleted: what cannot move stays on the spare seat.
import type { Attempt } from '../../db/generated/client.ts';
import { Refusal } from '../../words/refusal.ts';
import { rulesOf } from '../assignments/rules.ts';
import { IN_LESSON_NUMBER } from '../assignments/terms.ts';
import { attemptsUsed, isRunning } from '../attempts/states.ts';
import type { Seat } from '../classes/access.ts';
import { newToken } from '../classes/secrets.ts';
import { grouped } from '../grouped.ts';
import { activityId } from '../progress/activity-id.ts';
import { IDENTIFIER_FIELDS } from '../rosters/read-roster.ts';
import type { Transaction } from '../transaction.ts';

/** Imports and files of grades find a student by these, and would otherwise find the seat that was removed. */
export async function moveIdentifiers(tx: Transaction, from: Seat, to: Seat): Promise<void> {
  const fields = IDENTIFIER_FIELDS.filter((field) => from[field] && !to[field]);
  await tx.seat.update({ where: { id: to.id }, data: Object.fromEntries(fields.map((field) => [field, from[field]])) });
  await tx.seat.update({ where: { id: from.id }, data: Object.fromEntries(fields.map((field) => [field, null])) });
}

/** Where each attempt at one assignment goes. A seat has one record of work on a lesson's page, so the better one is kept. */
function placesOf(attempts: Attempt[], spare: Seat, kept: Seat) {
  const inLesson = attempts
    .filter(({ state }) => state === 'inLesson')
    .sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
  const taken = attempts
    .filter(({ state }) => state !== 'inLesson')
    .sort((a, b) => Number(isRunning(a)) - Number(isRunning(b)) || +a.startedAt - +b.startedAt);
  return [
    ...inLesson.map(({ id }, index) => ({ id, seatId: (index === 0 ? kept : spare).id, number: IN_LESSON_NUMBER })),
    ...taken.map(({ id }, index) => ({ id, seatId: kept.id, number: index + 1 })),
  ];
}

/** Resolves to the titles of the assignments that were taken from both seats. */
async function moveAttempts(tx: Transaction, spare: Seat, kept: Seat): Promise<string[]> {
  const where = { seatId: { in: [spare.id, kept.id] } };
  const assignments = await tx.assignment.findMany({ where: { attempts: { some: { seatId: spare.id } } } });
  const attemptsOf = grouped(await tx.attempt.findMany({ where }), ({ assignmentId }) => assignmentId);
  const twice = [];
  for (const assignment of assignments) {
    const attempts = attemptsOf.get(assignment.id) ?? [];
    if (attempts.filter(isRunning).length > (rulesOf(assignment).timeLimitMinutes === null ? 1 : 0)) {
      throw new Refusal(409, `They are working on “${assignment.title}”. Merge the seats when they have handed it in.`);
    }
    const places = placesOf(attempts, spare, kept);
    // In two steps, as no two attempts of a seat may share a number even for a moment.
    for (const [index, { id }] of places.entries())
      await tx.attempt.update({ where: { id }, data: { number: -1 - index } });
    for (const { id, ...data } of places) await tx.attempt.update({ where: { id }, data });
    const isUsedBy = ({ id }: Seat) => attemptsUsed(attempts.filter(({ seatId }) => seatId === id)) > 0;
    if (isUsedBy(spare) && isUsedBy(kept)) twice.push(`“${assignment.title}”`);
  }
  return twice;
}

async function moveProgress(tx: Transaction, spare: Seat, { id: seatId }: Seat): Promise<void> {
  await tx.labComment.updateMany({ where: { seatId: spare.id }, data: { seatId } });
  const held = new Set((await tx.labActivity.findMany({ where: { seatId } })).map(({ id }) => id));
  for (const row of await tx.labActivity.findMany({ where: { seatId: spare.id } })) {
    const id = activityId({ ...row, seatId });
    if (!held.has(id)) await tx.labActivity.update({ where: { id: row.id }, data: { id, seatId } });
  }
}

/**
 * `kept` gets the work, and the spare's account if that has one. Resolves to what staff should know first.
 * Call `lockClass` before, and `retime` after the transaction.
 */
export async function mergeSeats(tx: Transaction, spare: Seat, kept: Seat): Promise<string[]> {
  const twice = await moveAttempts(tx, spare, kept);
  const [theirs, data] = [{ seatId: spare.id }, { seatId: kept.id }];
  await tx.extension.updateMany({ where: { ...theirs, assignment: { extensions: { none: data } } }, data });
  await tx.override.updateMany({ where: { ...theirs, assignment: { overrides: { none: data } } }, data });
  await moveProgress(tx, spare, kept);
  await moveIdentifiers(tx, spare, kept);
  await tx.seat.update({ where: { id: spare.id }, data: { userId: null, removedAt: new Date(), token: newToken() } });
  await tx.seat.update({
    where: { id: kept.id },
    data: {
      userId: spare.userId ?? kept.userId,
      section: kept.section ?? spare.section,
      extraTime: Math.max(kept.extraTime, spare.extraTime),
    },
  });
  const clashes = await tx.assignment.findMany({
    where: { OR: [{ extensions: { some: theirs } }, { overrides: { some: theirs } }] },
  });
  const listed = (titles: string[]) => new Intl.ListFormat('en-GB').format(titles);
  return [
    twice.length > 0 &&
      `Both seats have attempts at ${listed(twice)}. All of them will count, by the assignment’s own rule.`,
    clashes.length > 0 &&
      `Both seats have an extension or a score set by hand for ${listed(clashes.map(({ title }) => `“${title}”`))}. That of “${kept.name}” will hold.`,
  ].filter((warning) => warning !== false);
}
