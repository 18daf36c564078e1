// What staff do with buttons.
import { expect } from 'vitest';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { createQuiz, ownQuiz, saveQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { database } from '@/lib/db/database.ts';
import { planSchema } from '@/lib/quiz/plan-schema.ts';
import { aWork, soon } from './form-actions.ts';
import * as rules from './model/attempts.ts';
import { PARTS } from './model/planning.ts';
import { isReleased, versionsOf } from './model/release.ts';
import { outOf, setByHand } from './model/scores.ts';
import { canArchive, copiedQuestions, copiedSettings, isCopiedAsDraft } from './model/staff.ts';
import { nameOf } from './student-actions.ts';
import { addWork, asStaff, BANK, currentHash, enrol, LAB, onWire, pathOf, SELF_CHECK, versionOf } from './term.ts';

const MOST_WORKS = 5;
const DEFAULTS = {
  ...{ opensAt: null, dueAt: null, closesAt: null, weight: 1, timeLimitMinutes: null, attempts: 1, counts: 'best' },
  ...{ percent: 0, per: 'day', scores: 'submitted', answers: 'closed', solutions: 'closed' },
  ...{ scoresAt: null, answersAt: null, solutionsAt: null, categoryId: null },
};

const planOf = (questions) =>
  planSchema.parse({ items: questions.map(({ id, points }) => ({ id, question: id, points })) });
const attemptsIn = (term) =>
  term.works.filter(rules.isLive).flatMap(({ attempts }) => attempts.filter(({ id, seat }) => id && !seat.isRemoved));

async function newSource(term, room) {
  const kind = term.pick(['quiz', 'quiz', 'quiz', 'quiz', 'lab', 'lesson']);
  const source = { kind, owner: room.staff[0], versions: new Map() };
  if (kind === 'lab') return { ...source, sent: { kind, id: 'post-letter' }, latest: [{ ...LAB, points: 10 }] };
  if (kind === 'lesson')
    return { ...source, sent: { kind, id: 'letters' }, latest: [{ ...LAB, points: 5 }, SELF_CHECK] };
  const first = term.pick([0, 1, 2, 2]);
  const latest = BANK.slice(first, first + 2).map((each) => ({ ...each, points: term.pick([1, 2, 3]) }));
  const { id } = await createQuiz(source.owner.viewer.id, { course: 'exam-hall', title: 'Quiz', plan: planOf(latest) });
  return { ...source, sent: { kind, from: 'bank', id }, latest };
}

/** Release is usually left at its defaults, since those matter most. */
export async function assign(term) {
  const room = term.chance(0.8) ? term.classes[0] : term.pick(term.classes);
  if (room.isArchived || term.works.length >= MOST_WORKS) return;
  const first = term.chance(0.35) && term.pick(term.works.filter((work) => work.class === room));
  const source = first ? first.source : await newSource(term, room);
  const opensAt = soon(term, [0, 0, 0, 10]);
  const dueAt = opensAt + term.pick([15, 30]) * rules.MINUTE;
  const closesAt = dueAt + term.pick([0, 0, 20, 70]) * rules.MINUTE;
  const dates = term.pick([{ opensAt, dueAt, closesAt }, { dueAt, closesAt }, { opensAt, closesAt }, { dueAt }]);
  const counts = term.pick(['best', 'first', 'latest', 'latest', 'average']);
  const plain = { timeLimitMinutes: term.pick([null, null, 10]), attempts: term.pick([1, 2, 2, 3]), counts };
  const latePenalty = { percent: term.pick([0, 25]), per: term.pick(['once', 'hour']) };
  const dated = dates.closesAt && term.chance(0.3) ? PARTS : [];
  const release = Object.fromEntries(dated.map((part) => [part, 'dated']));
  const releaseDates = Object.fromEntries(
    dated.map((part) => [`${part}At`, closesAt + term.pick([-10, 0, 10]) * rules.MINUTE]),
  );
  const releaseAt = Object.fromEntries(dated.map((part) => [part, onWire(releaseDates)[`${part}At`]]));
  const [isDraft, categoryId] = [term.works.length > 1 && term.chance(0.45), term.pick(room.categories)?.id ?? null];
  const settings = { ...DEFAULTS, ...dates, ...plain, ...latePenalty, ...release, ...releaseDates, categoryId };
  term.log.push(
    `${isDraft ? 'draft' : 'assign'}: ${first ? `${first.label} again` : source.kind}, ${JSON.stringify(onWire(settings))}`,
  );
  const sent = {
    ...{ title: 'Work', opensNow: true, isDraft, categoryId },
    source: source.sent,
    ...onWire(dates),
    rules: { ...plain, latePenalty, release, releaseAt },
  };
  const { body } = await asStaff(room, 'POST', `classes/${room.id}/assignments`, sent);
  const version = versionOf(source, source.latest);
  await addWork(term, { id: body.id, class: room, kind: source.kind, source, settings, version, isDraft });
  if (isDraft) return 'draft';
  return first ? 'resit' : source.kind;
}

export async function reopen(term) {
  const ended = attemptsIn(term).filter(({ state }) => state !== 'running');
  const attempt = term.pick(term.chance(0.6) ? ended : attemptsIn(term));
  if (!attempt) return;
  const [{ work, seat }, minutes] = [attempt, term.pick([2, 15])];
  term.log.push(`reopen: ${nameOf(attempt)}, for ${minutes} minutes`);
  const hasKeys = ['answers', 'solutions'].some((part) => isReleased(work, seat, part, term.now));
  const status = rules.reopen(attempt, minutes, term.now) ? 200 : 409;
  const body = { attempt: attempt.id, minutes };
  const { wasAsked } = await asStaff(work.class, 'POST', `${pathOf(work)}/reopen`, body, status);
  if (status === 409) return 'refused';
  if (hasKeys) expect(wasAsked, 'whether staff were warned').toBe(true);
  return hasKeys ? 'warned' : 'reopened';
}

export async function mark(term) {
  const handedIn = attemptsIn(term).filter(rules.isHandedIn);
  const unmarked = handedIn.filter(({ answers, marks }) => answers.get('why') && !marks.has('why'));
  const attempt = term.dwell('marked', unmarked.length && term.chance(0.5) ? unmarked : handedIn);
  if (!attempt) return;
  const { questions } = attempt.version;
  const { id, points: worth } = unmarked.includes(attempt) ? questions.at(-1) : term.pick(questions);
  const row = await (await database()).attempt.findUnique({ where: { id: attempt.id }, include: { marks: true } });
  const revision = row.marks.find(({ question }) => question === id)?.revision ?? 0;
  const [share, comment] = [term.pick([0, 0.5, 1, null]), `said-${term.log.length}.`];
  const isStale = revision > 0 && term.chance(0.4);
  term.log.push(`mark: ${nameOf(attempt)}, ${id} = ${share}${isStale ? ', from an old page' : ''}`);
  const { body } = await asStaff(
    attempt.work.class,
    'PUT',
    `classes/${attempt.work.class.id}/attempts/${attempt.id}/marks/${id}`,
    {
      ...{ points: share && share * worth, comment, revision: isStale ? revision - 1 : revision },
      seen: { worth, submittedAt: row.submittedAt.getTime() },
    },
  );
  expect(body.saved).toBe(!isStale);
  if (isStale) return 'clash';
  attempt.comments.set(id, comment);
  if (share === null) attempt.marks.delete(id);
  else attempt.marks.set(id, share);
  return 'saved';
}

export async function setScore(term) {
  const work = aWork(term, 'score');
  const seat = work && term.dwell('scored', rules.rosterOf(work.class));
  if (!seat || versionsOf(work).some((version) => !outOf(version)) || work.overrides.get(seat)?.max === 0) return;
  const said = { points: term.pick([null, null, 0, 0.75, 1]), excused: term.chance(0.35) };
  const revision = work.overrides.get(seat)?.revision ?? 0;
  const isStale = revision > 0 && term.chance(0.4);
  term.log.push(`set score: ${nameOf({ work, seat })}, ${JSON.stringify(said)}${isStale ? ', from an old page' : ''}`);
  const sent = { ...said, comment: `Step ${term.log.length}`, revision: isStale ? revision - 1 : revision };
  const { body } = await asStaff(work.class, 'PUT', `${pathOf(work)}/overrides/${seat.id}`, sent);
  expect(body.saved).toBe(!isStale);
  if (isStale) return 'clash';
  setByHand(work, seat, said, term.now);
  work.overrides.get(seat).revision = body.revision;
  return 'saved';
}

export async function regrade(term) {
  const work = aWork(term, 'content');
  if (!work || work.kind === 'lesson') return;
  const from = term.pick(versionsOf(work));
  const old = term.pick(from.questions);
  const [field, value] = term.pick([
    ['points', term.pick([1, 2, 4])],
    ['dropped', term.pick([null, 'removed', 'full'])],
    ['key', old.key && `key-${old.id}-${term.pick([1, 2])}`],
  ]);
  if (old[field] === value) return;
  const mended = { ...old, [field]: value };
  term.log.push(
    `regrade: ${work.label}, ${from === work.version ? 'current' : 'earlier'}, ${old.id}.${field} = ${value}`,
  );
  const { dropped: _, ...stored } = (await loadSnapshot(from.hash)).quiz.questions.find(({ id }) => id === old.id);
  const question = { ...stored, points: mended.points, ...(mended.key && { answers: [mended.key] }) };
  const corrections = [{ question, dropped: mended.dropped === 'full' ? 'full-credit' : mended.dropped }];
  const { body } = await asStaff(work.class, 'POST', `${pathOf(work)}/regrade`, { version: from.hash, corrections });
  const to = versionOf(work.source, from.questions.with(from.questions.indexOf(old), mended));
  to.hash = body.version;
  for (const each of [work, ...work.attempts]) if (each.version === from) each.version = to;
  return field;
}

export async function takeLatest(term) {
  const work = aWork(term, 'content');
  if (work?.kind !== 'quiz') return;
  const { source } = work;
  source.latest = [source.latest[0], term.pick(BANK.filter(({ id }) => id !== source.latest[0].id))];
  term.log.push(`take latest: ${work.label}, ${source.latest.map(({ id }) => id)}`);
  const quiz = await ownQuiz(source.owner.viewer.id, source.sent.id);
  await saveQuiz(source.owner.viewer.id, quiz.id, { ...quiz, plan: planOf(source.latest) });
  await asStaff(work.class, 'POST', `${pathOf(work)}/content`, { version: work.version.hash });
  work.version = versionOf(source, source.latest);
  work.version.hash = await currentHash(work);
  return 'taken';
}

export async function copyClass(term) {
  const [room] = term.classes;
  const originals = term.works.filter((work) => work.class === room && !work.isArchived);
  if (term.classes.length > 2 || originals.length > 3) return;
  const [days, who] = [term.pick([0, 0, 7]), term.pick([term.people.Cy, term.people.Di, null])];
  term.log.push(`copy class: ${days} days later, with ${who?.label ?? 'nobody'}`);
  const { body } = await asStaff(room, 'POST', `classes/${room.id}/copies`, { title: 'Next term', days });
  const made = await categoriesOf(body.id);
  const categories = room.categories.map((category, n) => ({ ...category, id: made[n].id }));
  const copy = { id: body.id, staff: room.staff, seats: [], categories };
  term.classes.push(copy);
  const rows = await (await database()).assignment.findMany({ where: { classId: copy.id }, orderBy: { id: 'asc' } });
  expect(rows).toHaveLength(originals.length);
  for (const [n, original] of originals.entries()) {
    const { kind, source, settings, version } = original;
    const categoryId = categories[room.categories.findIndex(({ id }) => id === settings.categoryId)]?.id ?? null;
    const copied = {
      isDraft: isCopiedAsDraft(original),
      settings: { ...copiedSettings(settings, days), categoryId },
      version: versionOf(source, copiedQuestions(version.questions)),
    };
    await addWork(term, { id: rows[n].id, class: copy, kind, source, ...copied });
  }
  if (who) await enrol(copy, who);
  return 'copied';
}

export async function archive(term) {
  const things = [...term.works.filter((work) => !work.class.isArchived), ...term.classes];
  const thing = things.find(({ isArchived }) => isArchived) ?? term.pick(things);
  const [room, isArchived] = [thing.class ?? thing, !thing.isArchived];
  term.log.push(`${isArchived ? 'archive' : 'restore'}: ${thing.label ?? `class ${term.classes.indexOf(thing) + 1}`}`);
  const inside = term.works.filter((work) => rules.isLive(work) && [work, work.class].includes(thing));
  const isAllowed = !isArchived || inside.every((work) => canArchive(work, term.now));
  const path = thing.class ? pathOf(thing) : `classes/${room.id}`;
  await asStaff(room, 'PUT', `${path}/archive`, { isArchived }, isAllowed ? 200 : 409);
  if (!isAllowed) return 'refused';
  thing.isArchived = isArchived;
  return isArchived ? 'archived' : 'restored';
}

export async function removeStudent(term) {
  const seats = term.classes.flatMap((room) => (room.isArchived ? [] : room.seats));
  const seat = seats.find(({ isRemoved }) => isRemoved) ?? term.pick(seats);
  if (!seat) return;
  seat.isRemoved = !seat.isRemoved;
  term.log.push(`${seat.isRemoved ? 'remove' : 'put back'}: ${seat.person.label}`);
  const path = `classes/${seat.class.id}/seats/${seat.id}`;
  await (seat.isRemoved ? asStaff(seat.class, 'DELETE', path) : asStaff(seat.class, 'POST', `${path}/restore`, {}));
  return seat.isRemoved ? 'removed' : 'put back';
}

export async function settleOutage(term) {
  const work = term.pick(term.works.filter((each) => rules.isLive(each) && each.outages.length));
  if (!work) return;
  const givesTimeBack = term.chance(0.55);
  term.log.push(`settle outage: ${work.label}, ${givesTimeBack ? 'with' : 'without'} time back`);
  await asStaff(work.class, 'POST', `${pathOf(work)}/outage`, { givesTimeBack, seen: work.outages.at(-1).to });
  if (givesTimeBack) rules.giveTimeBack(work, term.now);
  work.outages = [];
  return givesTimeBack ? 'time back' : 'no time back';
}
