import { auth } from '../../../lib/classroom/accounts/auth.ts';
import { settingsSchema } from '../../../lib/classroom/assignments/settings.ts';
import { createAssignment } from '../../../lib/classroom/teaching/assignments.ts';
import { createClass } from '../../../lib/classroom/teaching/create-class.ts';
import { sourceSchema } from '../../../lib/classroom/teaching/source.ts';
import { database } from '../../../lib/db/database.ts';

export const PASSWORD = 'a bench password';
export const LAB_DIR = 'content/rabbitmq/persistence/labs/orders-survive';
export const LAB_QUESTION = 'lab-orders-survive';

/** A class whose students are `s0`, `s1` and so on, with the persistence lesson's quiz and lab set for half an hour. */
export async function setUpHall(size: number): Promise<string> {
  const db = await database();
  const ids = Array.from({ length: size }, (_, n) => `s${n}`);
  const password = await (await (await auth()).$context).password.hash(PASSWORD);
  const person = (id: string) => ({ id, name: id, username: id, email: `${id}@warren.invalid` });
  await db.user.createMany({ data: ids.map(person) });
  await db.account.createMany({
    data: ids.map((id) => ({ id, userId: id, accountId: id, providerId: 'credential', password })),
  });
  const viewer = {
    ...(await db.user.create({ data: { ...person('teacher'), role: 'instructor' } })),
    login: 'teacher',
  };
  const made = await createClass(viewer, { title: 'Hall', course: 'rabbitmq', timeZone: 'UTC' });
  await db.seat.createMany({ data: ids.map((id) => ({ classId: made.id, userId: id, name: id, token: id })) });
  const assignment = await createAssignment(
    { viewer, class: made, role: 'instructor' },
    sourceSchema.parse({ kind: 'lesson', id: 'persistence' }),
    settingsSchema.parse({ title: 'Exam', rules: { timeLimitMinutes: 30 } }),
  );
  return assignment.id;
}
