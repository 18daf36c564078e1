// The sample class's people. Nobody has names like these.
import { randomUUID } from 'node:crypto';
import { database } from '../../db/database.ts';
import { hash } from '../../quiz/hash.ts';
import { signUp } from '../accounts/accounts.ts';
import type { Seat, StaffAccess } from '../classes/access.ts';
import { newToken } from '../classes/secrets.ts';
import type { Viewer } from '../records.ts';
import { createClass } from '../teaching/create-class.ts';

const NAMES =
  `Amiable Aardvark, Bashful Badger, Brisk Bilby, Cheery Chipmunk, Curious Coney, Dapper Degu, Dozy Dormouse,
  Eager Echidna, Fearless Fennec, Frugal Ferret, Gallant Gopher, Gentle Gerbil, Hasty Hare, Humble Hedgehog,
  Jaunty Jerboa, Keen Kiwi, Lively Lemming, Mellow Marmot, Merry Meerkat, Nimble Numbat, Orderly Otter, Patient Pika,
  Plucky Puffin, Quiet Quokka, Restless Rabbit, Sprightly Shrew, Thrifty Tortoise, Valiant Vole, Wary Weasel,
  Wistful Wombat`.split(/,\s+/);

export const ROLES = ['instructor', 'assistant', 'student'] as const;

export type DemoRole = (typeof ROLES)[number];

/** The student whom a visitor plays. */
export const VISITOR = 'Restless Rabbit';

export const loginOf = (role: DemoRole) => `sample-${role}`;

export interface Learner {
  seat: Seat;
  /** From 0 to 1. */
  skill: number;
  /** From 0 to 1, and the same in every demo. */
  luck(at: string): number;
}

export const pick = <Item>(items: Item[], luck: number) => items[Math.floor(luck * items.length)];

async function account(role: DemoRole, name: string, password: string): Promise<Viewer> {
  const login = loginOf(role);
  await signUp({ login, name, password });
  const data = { role: role === 'instructor' ? role : ('student' as const) };
  const { id, isAuthor } = await (await database()).user.update({ where: { username: login }, data });
  return { id, name, login, isAuthor, ...data };
}

export async function castClass(course: string, password: string) {
  const db = await database();
  const [teacher, helper, visitor] = await Promise.all([
    account('instructor', 'Sample Instructor', password),
    account('assistant', 'Sample Assistant', password),
    account('student', VISITOR, password),
  ]);
  const { timeZone = 'UTC' } = new Intl.DateTimeFormat().resolvedOptions();
  const made = await createClass(teacher, { title: 'Messaging 101', course, timeZone, isSample: true });
  const classId = made.id;
  await db.staff.create({ data: { classId, userId: helper.id, role: 'assistant' } });

  const people = NAMES.map((name) => {
    const login = name.toLowerCase().replace(' ', '.');
    return { id: name === VISITOR ? visitor.id : randomUUID(), name, username: login, email: `${login}@example.com` };
  });
  await db.user.createMany({ data: people.filter(({ name }) => name !== VISITOR) });
  const seats = await db.seat.createManyAndReturn({
    data: people.map(({ id: userId, name, username: login, email }, index) => ({
      ...{ classId, userId, name, login, email, token: newToken() },
      externalId: `00${1001 + index}`,
      section: index % 2 ? 'Evening' : 'Morning',
      extraTime: index % 13 === 6 ? 1.5 : 1,
    })),
  });
  const learners = seats.map((seat): Learner => {
    const place = (NAMES.indexOf(seat.name) * 7) % NAMES.length;
    return { seat, skill: place / (NAMES.length - 1), luck: (at) => (hash(`${seat.name} ${at}`) % 1000) / 1000 };
  });
  const instructor: StaffAccess = { viewer: teacher, class: made, role: 'instructor' };
  const assistant: StaffAccess = { viewer: helper, class: made, role: 'assistant' };
  return { instructor, assistant, learners };
}
