// The planner of docs/reference/classes.md, and what grading.md beside it says of extensions that new dates pass.
import { DAY, extensionOf, HOUR, NO_EXTENSION, termsOf } from './attempts.ts';

export const PARTS = ['scores', 'answers', 'solutions'];
export const isDate = (field) => /^(opens|due|closes|scores|answers|solutions)At/.test(field);
export const isTest = ({ kind, settings }) => kind === 'quiz' || settings.timeLimitMinutes !== null;

/** Classes are in New York, whose clocks go from 02:00 to 03:00 at this moment. No term lasts until they go back. */
export const ZONE = 'America/New_York';
const CHANGE = Date.UTC(2031, 2, 9, 7);

function onTheWall(at, days) {
  const wall = at - (at < CHANGE ? 5 : 4) * HOUR + days * DAY;
  return wall + (wall + 4 * HOUR < CHANGE ? 5 : 4) * HOUR;
}

export function shiftedSettings(settings, days) {
  const fields = Object.keys(settings).filter((field) => isDate(field) && settings[field] !== null);
  const moved = new Map();
  let before = null;
  for (const at of [...new Set(fields.map((field) => settings[field]))].sort((a, b) => a - b)) {
    const to = onTheWall(at, days);
    moved.set(at, before !== null && to <= moved.get(before) ? moved.get(before) + at - before : to);
    before = at;
  }
  return { ...settings, ...Object.fromEntries(fields.map((field) => [field, moved.get(settings[field])])) };
}

/** A part has a date only while it is released on one. */
export const withoutIdleDates = (settings) => ({
  ...settings,
  ...Object.fromEntries(PARTS.filter((part) => settings[part] !== 'dated').map((part) => [`${part}At`, null])),
});

export const hasItsDates = (settings) =>
  PARTS.every(
    (part) => settings[part] !== 'dated' || (settings[`${part}At`] && (part === 'scores' || settings.closesAt)),
  );

const sharedDates = (work, settings, { section }) =>
  termsOf({ ...work, settings, minutes: 0 }, { section, extraTime: 1 }, NO_EXTENSION);

/** Whether an extension lost a date. */
export function storeSettings(work, settings) {
  let hasReplaced = false;
  for (const [seat, own] of work.extensions) {
    const [old, now] = [work.settings, settings].map((each) => sharedDates(work, each, seat));
    for (const [field, date] of Object.entries({ dueAt: 'pastDue', closesAt: 'closes' })) {
      const at = own[field];
      const isPassed = old[date] <= at && at < now[date] && now[date] < Infinity;
      if (at === null || !(isPassed || (old.opens < at && at <= now.opens))) continue;
      work.extensions.set(seat, { ...extensionOf(work, seat), [field]: null });
      hasReplaced = true;
    }
  }
  work.settings = settings;
  return hasReplaced;
}

/** What a bulk action makes of one assignment that a page showed as `shown`, or null if that page is too old. */
export function afterBulk(work, shown, change) {
  const current = { isDraft: work.isDraft, settings: work.settings };
  const every = Object.keys({ ...work.settings, ...shown.settings });
  const fields =
    { shift: every.filter(isDate), edit: Object.keys(change.values ?? {}), unpublish: [] }[change.kind] ?? every;
  const isAs = (settings) => fields.every((field) => (work.settings[field] ?? null) === (settings[field] ?? null));
  const isAsShown = work.isDraft === shown.isDraft && isAs(shown.settings);
  if (change.kind.endsWith('publish')) {
    const isDraft = change.kind === 'unpublish';
    return work.isDraft === isDraft || isAsShown ? { ...current, isDraft } : null;
  }
  const changed = (settings) =>
    change.kind === 'shift' ? shiftedSettings(settings, change.days) : { ...settings, ...change.values };
  if (isAs(changed(shown.settings))) return current;
  return isAsShown ? { ...current, settings: changed(work.settings) } : null;
}

export const canUnpublish = (work) => work.attempts.length === 0 && work.overrides.size === 0;

/** Whether it changed anything. */
export function giveNewDate(work, seat, dueAt) {
  const { pastDue, extra } = termsOf(work, seat);
  if (pastDue - extra >= dueAt) return false;
  const own = extensionOf(work, seat);
  work.extensions.set(seat, { ...own, dueAt, closesAt: own.closesAt > dueAt ? own.closesAt : null });
  return true;
}
