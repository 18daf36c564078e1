// What new dates, or publishing, would do to students that staff may not expect.
import { counted } from '../../words/counted.ts';
import { changesText, extensionValues } from '../assignments/fields.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { endOf, isTest, phaseOf, type Schedule, termsFor } from '../assignments/terms.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit, type Change } from '../classes/audit.ts';
import type { Transaction } from '../transaction.ts';
import { namesOf } from '../warnings.ts';
import { storeExtension } from './extensions.ts';

type Planned = Schedule & Pick<Assignment, 'id' | 'title' | 'source' | 'isDraft'>;

const ON_ROSTER = { seat: { removedAt: null } };

const datesIn = (schedule: Schedule, section: string | null) =>
  termsFor({ ...schedule, addedMinutes: 0 }, { section, extraTime: 1 });

/** Null stands for the students whose section has no dates of its own. */
const sectionsOf = (...schedules: Schedule[]) => [
  null,
  ...schedules.flatMap(({ sectionDates }) => sectionDates.map(({ section }) => section)),
];

const opensAtOnce = ({ title }: Planned) => `Students could start the test “${title}” at once.`;

/**
 * An extension's date replaces the class's, so one that the new dates have passed would leave its student less time than
 * the others, or none. It is removed. Resolves to the warning.
 */
export async function clearOvertaken(tx: Transaction, staff: StaffAccess, before: Planned, after: Planned) {
  const { id: assignmentId, title } = before;
  const where = { assignmentId, OR: [{ dueAt: { not: null } }, { closesAt: { not: null } }] };
  const rows = await tx.extension.findMany({ where, include: { seat: true }, orderBy: { seat: { name: 'asc' } } });
  const cleared: (Change & { seat: { name: string } })[] = [];
  for (const { seat, dueAt, closesAt, extraMinutes, extraAttempts } of rows) {
    const [old, now] = [datesIn(before, seat.section), datesIn(after, seat.section)];
    const kept = (own: Date | null, was: Date | null, is: Date | null) => {
      const isPassed = own && was && is && was <= own && own < is;
      const isBeforeOpening = own && now.opensAt && own <= now.opensAt && !(old.opensAt && own <= old.opensAt);
      return isPassed || isBeforeOpening ? null : own;
    };
    const extension = {
      dueAt: kept(dueAt, old.dueAt ?? old.closesAt, now.dueAt ?? now.closesAt),
      closesAt: kept(closesAt, old.closesAt, now.closesAt),
      ...{ extraMinutes, extraAttempts },
    };
    const was = extensionValues({ ...extension, dueAt, closesAt });
    const changed = changesText(was, extensionValues(extension), staff.class.timeZone);
    if (!changed) continue;
    await storeExtension(tx, { assignmentId, seatId: seat.id }, extension);
    const summary = `Changed the extension of ${seat.name} on “${title}”, as the new dates are later: ${changed}.`;
    cleared.push({ action: 'extension.change', summary, assignmentId, seatId: seat.id, seat });
  }
  if (cleared.length === 0) return [];
  await audit(
    tx,
    staff,
    cleared.map(({ seat: _seat, ...change }) => change),
  );
  return [`The new dates of “${title}” are later than the extension of ${namesOf(cleared)}, and would replace it.`];
}

export async function warningsOfChange(tx: Transaction, before: Planned, after: Planned, now = new Date()) {
  if (before.isDraft) return [];
  const { id: assignmentId, title } = before;
  const turns = (from: string, to: string) => (section: string | null) =>
    phaseOf(datesIn(before, section), now) === from && phaseOf(datesIn(after, section), now) === to;
  const sections = sectionsOf(before, after);
  const warnings: string[] = [];
  if (isTest(after.source.kind, after.rules) && sections.some(turns('upcoming', 'open'))) {
    warnings.push(opensAtOnce(after));
  }

  const attempts = await tx.attempt.findMany({
    where: { assignmentId, state: 'running', ...ON_ROSTER },
    include: { seat: { include: { extensions: { where: { assignmentId } } } } },
    orderBy: { seat: { name: 'asc' } },
  });
  const cut = attempts.filter(({ seat, ...attempt }) => {
    const endIn = (schedule: Schedule) => endOf(termsFor(schedule, seat, seat.extensions[0]), attempt) ?? Infinity;
    return +endIn(before) > +now && +endIn(after) <= +now;
  });
  if (cut.length > 0) warnings.push(`This would end the attempt of ${namesOf(cut)} at “${title}” at once.`);

  if (sections.some(turns('open', 'upcoming')) || sections.some(turns('closed', 'upcoming'))) {
    const started = await tx.attempt.count({ where: { assignmentId, number: 1, ...ON_ROSTER } });
    const who = counted(started, 'student has', 'students have');
    if (started > 0)
      warnings.push(`${who} already started “${title}”. Their attempts stay, though it would open later.`);
  }
  return warnings;
}

export function warningsOfPublishing(draft: Planned, now = new Date()): string[] {
  const everyones = sectionsOf(draft).map((section) => datesIn(draft, section));
  const isOpen = isTest(draft.source.kind, draft.rules) && everyones.some((dates) => phaseOf(dates, now) === 'open');
  const isPastDue = everyones.some(({ dueAt, closesAt }) => +(dueAt ?? closesAt ?? Infinity) <= +now);
  return [
    ...(isOpen ? [opensAtOnce(draft)] : []),
    ...(isPastDue ? [`“${draft.title}” is already past due, so it would count as missing.`] : []),
  ];
}
