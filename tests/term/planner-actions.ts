// What staff do in the planner, for a late joiner, and to categories.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { soon } from './form-actions.ts';
import { extensionOf, isLive, isPlanned, rosterOf, termsOf } from './model/attempts.ts';
import { afterBulk, canUnpublish, giveNewDate, storeSettings } from './model/planning.ts';
import { isReleased } from './model/release.ts';
import { asStaff, enrol, onWire } from './term.ts';

const shownNow = (work) => ({ work, isDraft: work.isDraft, settings: work.settings });

/** From a page that shows these as they are, or as they were at an earlier bulk action. It is often pressed twice. */
async function sendBulk(term, works, change) {
  if (works.length === 0) return;
  const [room, isOld] = [works[0].class, term.chance(0.3)];
  const page = works.map((work) => (isOld && work.lastShown) || shownNow(work));
  const results = page.map((shown) => afterBulk(shown.work, shown, change));
  const isRefused = works.some((work, n) => results[n]?.isDraft && !work.isDraft && !canUnpublish(work));
  const isSaved = !isRefused && !results.includes(null);
  term.log.push(
    `bulk: ${works.map(({ label }) => label)}, ${JSON.stringify(change)}${isOld ? ', from an old page' : ''}`,
  );

  const shown = page.map(({ work: { id }, isDraft, settings }) => ({
    id,
    isDraft,
    values: { title: 'Work', ...onWire(settings) },
  }));
  for (let presses = term.pick([1, 2]); presses > 0; presses--) {
    const { body } = await asStaff(room, 'PATCH', `classes/${room.id}/plan`, { shown, change }, isRefused ? 409 : 200);
    if (!isRefused) expect(body.saved).toBe(isSaved);
  }
  if (!isSaved) return isRefused ? 'refused' : 'clash';
  for (const [n, work] of works.entries()) {
    work.lastShown = shownNow(work);
    work.isDraft = results[n].isDraft;
    storeSettings(work, results[n].settings);
  }
  return 'saved';
}

/** One that fits, and perhaps others of its class. */
function someWorks(term, fits) {
  const all = term.works.filter(isPlanned).filter(fits);
  const first = term.pick(all);
  return all.filter((work) => work === first || (work.class === first.class && term.chance(0.4)));
}

export const publish = (term) =>
  sendBulk(
    term,
    someWorks(term, ({ isDraft }) => isDraft),
    { kind: 'publish' },
  );

export function unpublish(term) {
  const isFree = term.chance(0.6);
  return sendBulk(
    term,
    someWorks(term, (work) => !work.isDraft && (!isFree || canUnpublish(work))),
    { kind: 'unpublish' },
  );
}

/** Work that was shifted away is usually brought back, so that students go on meeting it. */
export async function shift(term) {
  const away = term.chance(0.8) && term.works.find((work) => isPlanned(work) && work.daysAway);
  const days = away ? -away.daysAway : term.pick([-1, 1, 7, 7]);
  const works = someWorks(term, (work) => !away || work.daysAway === away.daysAway);
  const outcome = await sendBulk(term, works, { kind: 'shift', days });
  if (outcome === 'saved') for (const work of works) work.daysAway = (work.daysAway ?? 0) + days;
  return outcome;
}

export function editSeveral(term) {
  const works = someWorks(term, () => true);
  const categoryId = term.pick(works[0]?.class.categories ?? [])?.id ?? null;
  const values = term.pick([
    { categoryId },
    { categoryId },
    { weight: term.pick([1, 3]) },
    { attempts: term.pick([1, 2]) },
  ]);
  return sendBulk(term, works, { kind: 'edit', values });
}

export async function giveNewDates(term) {
  const [[room], { Di }] = [term.classes, term.people];
  const works = term.works.filter((work) => work.class === room && isLive(work));
  const hasMissed = (seat) => works.some((work) => termsOf(work, seat).pastDue <= term.now);
  if (!rosterOf(room).some(hasMissed)) return;
  const isJoining = !room.seats.some(({ person }) => person === Di);
  if (isJoining) await enrol(room, Di);
  const seat = isJoining ? room.seats.at(-1) : term.pick(rosterOf(room).filter(hasMissed));
  const dueAt = soon(term, [10, 40]);
  term.log.push(
    `new dates: ${seat.person.label}${isJoining ? ', who joins now' : ''}, ${new Date(dueAt).toISOString()}`,
  );
  const work = works.map((each) => ({ id: each.id, extension: onWire(extensionOf(each, seat)) }));
  const couldRead = works.filter(
    (each) =>
      termsOf(each, seat).closes <= term.now &&
      ['answers', 'solutions'].some((part) => isReleased(each, seat, part, term.now)),
  );
  const sent = { ...onWire({ dueAt }), work };
  const { body, wasAsked } = await asStaff(room, 'POST', `classes/${room.id}/seats/${seat.id}/dates`, sent);
  expect(body).toEqual({ saved: true });
  const moved = works.filter((each) => giveNewDate(each, seat, dueAt));
  if (couldRead.some((each) => moved.includes(each))) expect(wasAsked, 'whether staff were warned').toBe(true);
  return isJoining ? 'joined' : 'given';
}

/** Adds or changes a category, and puts some work in it. */
export async function categorise(term) {
  const works = someWorks(term, () => true);
  if (works.length === 0) return;
  const room = works[0].class;
  const old = room.categories.length > 1 || term.chance(0.5) ? term.pick(room.categories) : undefined;
  const id = old?.id ?? randomUUID();
  const category = { id, weight: term.pick([0, 30, 30, 80]), dropLowest: term.pick([0, 1, 1, 2]) };
  term.log.push(`categorise: ${works.map(({ label }) => label)} in ${JSON.stringify(category)}`);
  const path = `classes/${room.id}/categories`;
  const { values: base } = (await asStaff(room, 'PATCH', path, { base: {}, values: {} })).body;
  const values = {
    ...{ [`name:${id}`]: id, [`weight:${id}`]: category.weight, [`drop:${id}`]: category.dropLowest },
    ...Object.fromEntries(works.map((work) => [`in:${work.id}`, id])),
  };
  expect((await asStaff(room, 'PATCH', path, { base, values })).body.saved).toBe(true);
  if (old) Object.assign(old, category);
  else room.categories.push(category);
  for (const work of works) work.settings = { ...work.settings, categoryId: id };
  return old ? 'changed' : 'added';
}
