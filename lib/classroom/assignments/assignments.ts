// What an instructor does to an assignment as a whole.
import { database } from '../../db/database.ts';
import { retime } from '../attempts/clock.ts';
import { refuseIfArchived, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { formatInstant } from '../classes/format-instant.ts';
import { found, Refusal } from '../refusal.ts';
import { type Rules, rulesOf } from './rules.ts';
import { type Assignment, findAssignment, loadAssignment } from './schedule.ts';
import type { Settings } from './settings.ts';
import { storeSnapshot } from './snapshots.ts';
import { type Source, snapshotOf } from './source.ts';
import type { Dates } from './terms.ts';
import { COUNTS, changesText, PARTS, penaltyText, RELEASES } from './wording.ts';

/** To the staff of another class there is no such assignment. */
export async function assignmentToRead(staff: StaffAccess, id: string): Promise<Assignment> {
  const assignment = await findAssignment(id);
  return found(assignment?.classId === staff.class.id ? assignment : null, 'assignment');
}

/** For anything that changes it, which an archived one refuses. */
export async function assignmentIn(staff: StaffAccess, id: string): Promise<Assignment> {
  const assignment = await assignmentToRead(staff, id);
  refuseIfArchived(assignment);
  return assignment;
}

export function datesText(dates: Partial<Dates>, zone: string, whose = ''): Record<string, string> {
  const named = { 'opening time': dates.opensAt, 'due time': dates.dueAt, 'closing time': dates.closesAt };
  return Object.fromEntries(
    Object.entries(named).flatMap(([name, time]) => (time ? [[name + whose, formatInstant(time, zone)]] : [])),
  );
}

function settingsText({ rules, ...settings }: Settings, zone: string): Record<string, string> {
  const sections = settings.sectionDates.map((dates) => datesText(dates, zone, ` of section “${dates.section}”`));
  const releases = Object.entries(rules.release).map(([part, when]) => [part, `“${RELEASES[when]}”`]);
  return Object.assign(
    {
      title: `“${settings.title}”`,
      weight: `${settings.weight}`,
      'time limit': rules.timeLimitMinutes === null ? 'none' : `${rules.timeLimitMinutes} min`,
      attempts: `${rules.attempts ?? 'any number'}`,
      'what counts': COUNTS[rules.counts].toLowerCase(),
      'late penalty': penaltyText(rules.latePenalty).toLowerCase(),
      'start code': rules.startCode === null ? 'none' : `“${rules.startCode}”`,
    },
    datesText(settings, zone),
    ...sections,
    Object.fromEntries(releases),
  );
}

const columnsOf = ({ title, opensAt, dueAt, closesAt, weight, rules }: Settings) => ({
  ...{ title, opensAt, dueAt, closesAt, weight },
  rules: JSON.stringify(rules),
});

export async function createAssignment(staff: StaffAccess, source: Source, settings: Settings): Promise<Assignment> {
  const snapshot = await storeSnapshot(await snapshotOf(staff, source));
  const { id } = await (await database()).$transaction(async (tx) => {
    const content = { classId: staff.class.id, source: JSON.stringify(source), snapshot };
    const sectionDates = { createMany: { data: settings.sectionDates } };
    const made = await tx.assignment.create({ data: { ...content, ...columnsOf(settings), sectionDates } });
    const summary = `Assigned the ${source.kind} “${settings.title}”.`;
    await audit(tx, staff, { action: 'assignment.create', summary, assignmentId: made.id });
    return made;
  });
  return loadAssignment(id);
}

export async function changeSettings(staff: StaffAccess, before: Assignment, settings: Settings): Promise<void> {
  const assignmentId = before.id;
  const changes = changesText(settingsText(before, staff.class.timeZone), settingsText(settings, staff.class.timeZone));
  await (await database()).$transaction(async (tx) => {
    const data = settings.sectionDates.map((dates) => ({ ...dates, assignmentId }));
    await tx.assignment.update({ where: { id: assignmentId }, data: columnsOf(settings) });
    await tx.sectionDates.deleteMany({ where: { assignmentId } });
    await tx.sectionDates.createMany({ data });
    const summary = `Changed “${before.title}”: ${changes}.`;
    if (changes) await audit(tx, staff, { action: 'assignment.change', summary, assignmentId });
  });
  await retime({ assignmentId });
}

export async function changeRelease(
  staff: StaffAccess,
  { id, title }: Assignment,
  part: keyof Rules['release'],
  when: 'held' | 'released',
): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    // Read again, or this would undo what a colleague has just released or held back.
    const rules = rulesOf(found(await tx.assignment.findUnique({ where: { id } }), 'assignment'));
    if (rules.release[part] === when) return;
    const changed = { ...rules, release: { ...rules.release, [part]: when } };
    await tx.assignment.update({ where: { id }, data: { rules: JSON.stringify(changed) } });
    const what = `${when === 'held' ? 'Held back' : 'Released'} the ${PARTS[part].toLowerCase()} of “${title}”`;
    const summary = `${what}, which were set to “${RELEASES[rules.release[part]]}”.`;
    await audit(tx, staff, { action: 'assignment.release', summary, assignmentId: id });
  });
}

/** Takes the source as it is today, for attempts that have yet to start. */
export async function refreshContent(staff: StaffAccess, { id, title, source, snapshot: before }: Assignment) {
  const snapshot = await storeSnapshot(await snapshotOf(staff, source));
  if (snapshot === before) return { changed: false };
  await (await database()).$transaction(async (tx) => {
    const { count } = await tx.assignment.updateMany({ where: { id, snapshot: before }, data: { snapshot } });
    if (count === 0) throw new Refusal(409, 'Someone has just changed this assignment’s content. Reload the page.');
    const summary = `Moved new attempts at “${title}” to the latest version of its content.`;
    await audit(tx, staff, { action: 'assignment.refresh', summary, assignmentId: id });
  });
  return { changed: true };
}
