// Forms, archiving and copies, from docs/classes.md.
import { DAY, isOverdue } from './attempts.ts';

/** What a form that showed `base` stores, or null for a clash. */
export function merged(stored, base, changes) {
  const changed = Object.entries(changes).filter(([field, value]) => value !== (base[field] ?? null));
  const clashes = ([field, value]) => ![value, base[field] ?? null].includes(stored[field] ?? null);
  return changed.some(clashes) ? null : { ...stored, ...Object.fromEntries(changed) };
}

export const canArchive = (work, now) =>
  !work.settings.timeLimitMinutes ||
  !work.attempts.some((each) => each.state === 'running' && !each.seat.isRemoved && !isOverdue(each, now));

export const isDate = (field) => /^(opens|due|closes)At/.test(field);

export function copiedSettings(settings, days) {
  const copy = ([field, value]) => {
    if (isDate(field) && value !== null) return [field, value + days * DAY];
    return [field, value === 'released' ? 'held' : value];
  };
  return Object.fromEntries(Object.entries(settings).map(copy));
}

export const copiedQuestions = (questions) =>
  questions.map((each) => ({ ...each, dropped: each.dropped === 'full' ? null : each.dropped }));
