// What staff change through forms, which may have been open for a long time.
import { expect } from 'vitest';
import { extensionOf, isLive, isPlanned, lengthenReopened, MINUTE, NO_EXTENSION, rosterOf } from './model/attempts.ts';
import { hasItsDates, PARTS, storeSettings, withoutIdleDates } from './model/planning.ts';
import { merged } from './model/staff.ts';
import { asStaff, onWire, pathOf } from './term.ts';

const RELEASES = ['submitted', 'finished', 'closed', 'dated', 'dated', 'dated', 'held', 'released'];

export const aWork = (term, name) => term.dwell(name, term.works.filter(isLive));
const aChange = (term, name, changes) => changes[term.dwell(name, [...changes.keys()])];
export const soon = (term, minutes) => (Math.floor(term.now / MINUTE) + term.pick(minutes)) * MINUTE;

const isBefore = (a, b) => a === null || b === null || a < b;
const isInOrder = ([opens, due, closes]) =>
  isBefore(opens, due) && isBefore(opens, closes) && (due === closes || isBefore(due, closes));
const datesOf = (settings, section) =>
  ['opensAt', 'dueAt', 'closesAt'].map((date) => settings[`${date}:${section}`] ?? settings[date] ?? null);

/** Sends `changes` from a form that shows `stored`, or showed something earlier. `store` gets the model's result. */
async function sendForm(term, form) {
  const { room, path, label, about = {}, stored, changes, isValid = (_) => true, tidy = (all) => all, store } = form;
  const key = path + JSON.stringify(about);
  const shown = [...(term.forms.get(key) ?? []), { ...stored }];
  term.forms.set(key, shown);
  const base = term.chance(0.6) ? (term.pick(shown.slice(-4, -1)) ?? shown[0]) : shown.at(-1);
  const wanted = merged(stored, base, changes);
  const after = wanted && tidy(wanted);
  if (after && !isValid(after)) return;
  const isStale = JSON.stringify(base) !== JSON.stringify(stored);
  term.log.push(
    `${label}: ${JSON.stringify(onWire(changes))}${isStale ? ` from ${JSON.stringify(onWire(base))}` : ''}`,
  );
  const edit = { ...about, base: onWire(base), values: onWire({ ...base, ...changes }) };
  const { body } = await asStaff(room, 'PATCH', path, edit);
  expect(body.saved).toBe(after !== null);
  const values = body.values ?? body.theirs;
  const expected = onWire(after ?? stored);
  expect(Object.fromEntries(Object.keys(expected).map((field) => [field, values[field] ?? null]))).toEqual(expected);
  if (!after) return 'clash';
  if (store(after) === 'replaced') return 'replaced';
  return isStale ? 'stale' : 'saved';
}

function sendSettings(term, work, changes) {
  return sendForm(term, {
    ...{ room: work.class, path: pathOf(work), label: `settings of ${work.label}`, stored: work.settings, changes },
    isValid: (settings) =>
      hasItsDates(settings) && [null, 'Evening'].every((section) => isInOrder(datesOf(settings, section))),
    tidy: withoutIdleDates,
    store: (settings) => storeSettings(work, settings) && 'replaced',
  });
}

export function changeSettings(term) {
  const work = term.dwell('settings', term.works.filter(isPlanned));
  const date = () => (term.chance(0.15) ? null : soon(term, [-5, 5, 15, 30, 60]));
  const changes = aChange(term, 'setting', [
    { dueAt: date() },
    { closesAt: date() },
    { closesAt: date() },
    { 'closesAt:Evening': date() },
    { 'dueAt:Evening': date() },
    { timeLimitMinutes: term.pick([null, 5, 20]) },
    { attempts: term.pick([1, 2, 3]) },
    { counts: term.pick(['best', 'first', 'latest', 'average']) },
    { percent: term.pick([0, 10, 60]), per: term.pick(['once', 'hour', 'day']) },
    { weight: term.pick([0, 1, 2.5]) },
  ]);
  return work && sendSettings(term, work, changes);
}

export function release(term) {
  const work = aWork(term, 'settings');
  const [part, when] = [term.pick(PARTS), term.pick(RELEASES)];
  const date = when === 'dated' && { [`${part}At`]: soon(term, [-5, 5, 20, 60]) };
  return work && sendSettings(term, work, { [part]: when, ...date });
}

export function extend(term) {
  const all = term.works.filter(isLive).flatMap(({ attempts }) => attempts);
  const lapsed = term.chance(0.5) && term.pick(all.filter(({ state, seat }) => state === 'lapsed' && !seat.isRemoved));
  const work = lapsed ? lapsed.work : aWork(term, 'extension');
  const seat = lapsed ? lapsed.seat : work && term.dwell('extended', rosterOf(work.class));
  if (!seat) return;
  const [opens, due, closes] = datesOf(work.settings, seat.section);
  return sendForm(term, {
    room: work.class,
    path: `${pathOf(work)}/extensions/${seat.id}`,
    label: `extension of ${seat.person.label}, ${work.label}`,
    stored: extensionOf(work, seat),
    changes: aChange(term, 'extension field', [
      { dueAt: soon(term, [5, 20]) },
      { closesAt: soon(term, [5, 20]) },
      { extraMinutes: term.pick([0, 10]) },
      { extraAttempts: term.pick([1, 2]) },
      NO_EXTENSION,
    ]),
    isValid: (own) => isInOrder([opens, own.dueAt ?? due, own.closesAt ?? (own.dueAt ? null : closes)]),
    store: (extension) => work.extensions.set(seat, extension),
  });
}

export function addMinutes(term) {
  const work = aWork(term, 'minutes');
  if (!work) return;
  const seat = term.dwell('given minutes', [null, null, ...rosterOf(work.class)]);
  const before = seat ? extensionOf(work, seat).extraMinutes : work.minutes;
  return sendForm(term, {
    room: work.class,
    path: `${pathOf(work)}/minutes`,
    label: `minutes for ${seat?.person.label ?? 'everyone'}, ${work.label}`,
    about: { seat: seat?.id ?? null },
    stored: { minutes: before },
    changes: { minutes: Math.max(0, before + term.pick([-5, 3, 5])) },
    store({ minutes }) {
      if (seat) work.extensions.set(seat, { ...extensionOf(work, seat), extraMinutes: minutes });
      else work.minutes = minutes;
      const theirs = work.attempts.filter((attempt) => !seat || attempt.seat === seat);
      lengthenReopened(theirs, minutes - before);
    },
  });
}

export function changeSeat(term) {
  const seat = term.pick(term.classes.flatMap((room) => (room.isArchived ? [] : rosterOf(room))));
  if (!seat) return;
  return sendForm(term, {
    room: seat.class,
    path: `classes/${seat.class.id}/seats/${seat.id}`,
    label: `seat of ${seat.person.label}`,
    stored: { section: seat.section, extraTime: seat.extraTime },
    changes: term.pick([{ section: term.pick([null, 'Evening']) }, { extraTime: term.pick([1, 1.5, 2]) }]),
    store: (values) => Object.assign(seat, values),
  });
}
