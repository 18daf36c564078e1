// One simulated term: the model's state, with the ids that the product gave, and the dice.
import { expect, vi } from 'vitest';
import { createRandom } from '@/lib/broker/random.ts';
import { addQuestions } from '@/lib/classroom/bank/questions.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { database } from '@/lib/db/database.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { visitor } from '../support/api.ts';
import { emptySeat, person } from '../support/classes.ts';
import { halfOf, solutionOf } from '../support/exam-hall.ts';
import { isDate, ZONE } from './model/planning.ts';

export const LAB_PATH = 'courses/exam-hall/labs/post-letter';
export const FILES = { whole: solutionOf('letter'), half: halfOf('letter') };

const question = (id, type, more = {}) => ({ id, content: id, type, points: 1, dropped: null, ...more });
export const BANK = [
  ...['alpha', 'beta', 'gamma'].map((id) => question(id, 'text', { key: `key-${id}-1` })),
  question('why', 'open'),
];
export const LAB = question('lab-post-letter', 'lab', { content: 'lab' });
export const SELF_CHECK = question('holds', 'self-check');

/** As an instructor writes it. What is secret has a marker that a check can look for. */
function written({ id, type, key }) {
  const secret = type === 'open' ? { solution: `solves-${id}` } : { answers: [key], explanation: `explains-${id}` };
  return questionSchema.parse({ id, type, prompt: `What is ${id}?`, ...secret });
}

/** Accounts are slow to make, so every term has the same ones. */
export async function makePeople() {
  const people = { Guest: Object.assign(visitor(), { label: 'Guest' }) };
  for (const label of ['Ada', 'Bo', 'Cy', 'Di', 'Teacher', 'Colleague']) {
    const role = label.length > 3 ? 'instructor' : 'student';
    people[label] = Object.assign(await person(label, { role }), { label });
    if (role === 'instructor') await addQuestions(people[label].viewer.id, BANK.map(written));
  }
  return people;
}

/** Without its timer, so that only the simulation's clock ends attempts. */
export async function startGrading() {
  const queue = gradingQueue() as unknown as { timer; chore; held };
  clearInterval(queue.timer);
  await queue.chore;
  return queue;
}

export const onWire = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      isDate(field) && value !== null ? new Date(value as number).toISOString() : value,
    ]),
  );

export const pathOf = (work) => `classes/${work.class.id}/assignments/${work.id}`;

/** Calls a route as the class's instructor, who confirms what the server asks about. */
export async function asStaff(room, method, path, body?, status = 200) {
  const first = await room.staff[0](method, path, body);
  const wasAsked = first.status === 428;
  const reply = wasAsked ? await room.staff[0](method, `${path}?confirmed`, body) : first;
  expect(reply.status, JSON.stringify(reply.body)).toBe(status);
  return { body: reply.body, wasAsked };
}

export async function enrol(room, who, fields = {}) {
  const values = { section: null, extraTime: 1, ...fields };
  const { id } = await emptySeat(room.id, { name: who.label, ...values });
  await asStaff(room, 'PUT', `classes/${room.id}/seats/${id}/account`, { login: who.viewer.login });
  room.seats.push({ id, class: room, person: who, ...values });
}

/** One object for each content, as the product has one hash. */
export function versionOf(source, questions) {
  const content = JSON.stringify(questions);
  if (!source.versions.has(content)) source.versions.set(content, { questions });
  return source.versions.get(content);
}

export const currentHash = async ({ id }) =>
  (await (await database()).assignment.findUnique({ where: { id } })).snapshot;

export async function addWork(term, fields) {
  const held = { attempts: [], outages: [], extensions: new Map(), overrides: new Map() };
  const work = { ...fields, ...held, minutes: 0, label: `${fields.kind} ${term.works.length + 1}` };
  work.version.hash = await currentHash(work);
  term.works.push(work);
  return work;
}

export async function newTerm(seed, people, start) {
  const random = createRandom(seed);
  const lastPicked = new Map();
  const term = {
    people,
    now: start,
    classes: [],
    works: [],
    log: [],
    /** The values that each form has shown, and the verdict that each probe last had. */
    forms: new Map(),
    verdicts: new Map(),
    chance: (odds) => random() < odds,
    pick: (items) => items[Math.floor(random() * items.length)],
    /** Usually what was picked under this name last time, since edits clash only where they meet. */
    dwell(name, items) {
      const last = lastPicked.get(name);
      lastPicked.set(name, items.includes(last) && term.chance(0.65) ? last : term.pick(items));
      return lastPicked.get(name);
    },
    setClock(now) {
      term.now = now;
      vi.setSystemTime(now);
    },
  };
  term.setClock(start);
  const db = await database();
  for (const table of [db.class, db.submission, db.practiceAnswer, db.draft, db.bankQuiz]) await table.deleteMany();
  for (const who of Object.values(people)) Object.assign(who, { draft: null, drafts: 0, done: new Map() });

  const { Ada, Bo, Cy, Di, Teacher, Colleague } = people;
  for (const staff of [[Teacher], [Colleague, Ada]]) {
    const { body } = await staff[0]('POST', 'classes', { title: 'Messaging', course: 'exam-hall', timeZone: ZONE });
    term.classes.push({ id: body.id, staff, seats: [], categories: [] });
  }
  const [main, other] = term.classes;
  await db.staff.create({ data: { classId: other.id, userId: Ada.viewer.id, role: 'instructor' } });
  await enrol(main, Ada);
  await enrol(main, Bo, { extraTime: 1.5 });
  await enrol(main, Cy, { section: 'Evening' });
  await enrol(other, Di);
  return term;
}
