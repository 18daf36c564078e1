// Forms, archiving and copies, from docs/reference/classes.md.
import { isOverdue } from './attempts.ts';
import { isTest, shiftedSettings } from './planning.ts';

/** What a form that showed `base` stores, or null for a clash. */
export function merged(stored, base, changes) {
  const changed = Object.entries(changes).filter(([field, value]) => value !== (base[field] ?? null));
  const clashes = ([field, value]) => ![value, base[field] ?? null].includes(stored[field] ?? null);
  return changed.some(clashes) ? null : { ...stored, ...Object.fromEntries(changed) };
}

export const canArchive = (work, now) =>
  !work.settings.timeLimitMinutes ||
  !work.attempts.some((each) => each.state === 'running' && !each.seat.isRemoved && !isOverdue(each, now));

export function copiedSettings(settings, days) {
  const copy = ([field, value]) => [field, value === 'released' ? 'held' : value];
  return Object.fromEntries(Object.entries(shiftedSettings(settings, days)).map(copy));
}

export const isCopiedAsDraft = (work) => work.isDraft || (isTest(work) && work.settings.opensAt === null);

export const copiedQuestions = (questions) =>
  questions.map((each) => ({ ...each, dropped: each.dropped === 'full' ? null : each.dropped }));
