// Who is on a course. Callers have checked that the viewer may edit it.
import { z } from 'zod';
import { ownCourses } from '../../content/catalog.ts';
import { type CourseHead, isShipped } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { accountWithLogin, described, login } from '../accounts/accounts.ts';
import { isAdministrator } from '../accounts/roles.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';

export async function authorsOf({ id: course }: CourseHead) {
  const users = await (await database()).user.findMany({
    where: { authorOf: { some: { course } } },
    orderBy: { name: 'asc' },
  });
  return users.map(({ id, name, username, isAuthor }) => ({ id, name, login: username, isAuthor }));
}

export type CourseAuthor = Awaited<ReturnType<typeof authorsOf>>[number];

export const newAuthorSchema = z.object({ login });

export async function addAuthor(viewer: Viewer, course: CourseHead, login: string): Promise<void> {
  if (isShipped(course)) throw new Refusal(409, 'Every author can open the course that ships with Warren.');
  const user = await accountWithLogin(login);
  if (!user.isAuthor) throw new Refusal(409, `The administrator must first make ${user.name} an author on this site.`);
  const data = { course: course.id, userId: user.id };
  await (await database()).$transaction(async (tx) => {
    if (await tx.courseAuthor.count({ where: data })) throw new Refusal(409, `${user.name} is on this course already.`);
    await tx.courseAuthor.create({ data });
    const summary = `Added ${described(user)} as an author of “${course.title}”.`;
    await audit(tx, { viewer }, { action: 'course.author', subjectId: user.id, summary });
  });
}

/** Their drafts stay, and are there if they are added again. */
export async function removeAuthor(viewer: Viewer, course: CourseHead, userId: string): Promise<void> {
  const where = { course: course.id, userId };
  await (await database()).$transaction(async (tx) => {
    const { user } = found(await tx.courseAuthor.findFirst({ where, include: { user: true } }), 'author');
    await tx.courseAuthor.deleteMany({ where });
    const left = await tx.courseAuthor.count({ where: { course: course.id, user: { isAuthor: true } } });
    if (left === 0 && !isAdministrator(viewer)) throw new Refusal(409, 'A course needs an author. Add another first.');
    const summary = `Removed ${described(user)} from the authors of “${course.title}”.`;
    await audit(tx, { viewer }, { action: 'course.author', subjectId: userId, summary });
  });
}

const EVERY_COURSE = { course: '*' };

/** Release 0.1.0 did not record who made a course, so each of its authors goes on every course that the site has. */
export async function upgradeAuthors(): Promise<void> {
  await (await database()).$transaction(async ({ courseAuthor, studioDraft, studioVersion }) => {
    const authors = await courseAuthor.findMany({ where: EVERY_COURSE });
    if (authors.length === 0) return;
    // The studio's own records name a course whose folder is missing at this start.
    const edited = [await studioDraft.groupBy({ by: ['course'] }), await studioVersion.groupBy({ by: ['course'] })];
    const ids = new Set([...ownCourses().map(({ id }) => id), ...edited.flat().map(({ course }) => course)]);
    await courseAuthor.deleteMany({ where: { userId: { in: authors.map(({ userId }) => userId) } } });
    await courseAuthor.createMany({
      data: authors.flatMap(({ userId }) => [...ids].map((course) => ({ course, userId }))),
    });
  });
}
