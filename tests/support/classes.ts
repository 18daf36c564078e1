// People and classes for vitest, made straight in the database. Call `withFreshSite()` first.
import { randomUUID } from 'node:crypto';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { newToken } from '@/lib/classroom/classes/secrets.ts';
import { createClass } from '@/lib/classroom/teaching/create-class.ts';
import { database } from '@/lib/db/database.ts';
import { student } from './api.ts';

/** A signed-in browser, called as `ada('GET', 'progress')`, that also has its `viewer`. */
export async function person(name, fields: { role?; isAuthor?; createdInClass? } = {}) {
  const login = `${name.toLowerCase().replace(/[^a-z0-9]/g, '')}-${randomUUID().slice(0, 8)}`;
  const call = await student(login, name);
  await (await database()).user.update({ where: { username: login }, data: fields });
  return Object.assign(call, { viewer: await viewerOf(new Headers({ cookie: call.cookie() })) });
}

/** A row of the roster that nobody holds. `fields` are a Seat's, such as `section` and `extraTime`. */
export async function emptySeat(classId, fields) {
  return (await database()).seat.create({ data: { classId, token: newToken(), ...fields } });
}

export async function seatedStudent(classId, fields) {
  const who = await person(fields.name, { createdInClass: classId });
  return Object.assign(who, { seat: await emptySeat(classId, { ...fields, userId: who.viewer.id }) });
}

/** `students` are names, or seats' fields. `staff` is the instructor's access, for calling lib/classroom directly. */
export async function makeClass({ course = 'workbench', timeZone = 'America/New_York', students = [] } = {}) {
  const instructor = await person('Instructor', { role: 'instructor' });
  const assistant = await person('Assistant');
  const made = await createClass(instructor.viewer, { title: 'Messaging', course, timeZone });
  await (await database()).staff.create({ data: { classId: made.id, userId: assistant.viewer.id, role: 'assistant' } });
  const seats = students.map((each) => seatedStudent(made.id, typeof each === 'string' ? { name: each } : each));
  const staff = await staffOf(instructor.viewer, made.id, 'view');
  return { id: made.id, class: made, staff, instructor, assistant, students: await Promise.all(seats) };
}
