import { listCourses } from '../../content/catalog.ts';
import { database } from '../../db/database.ts';
import { groupedByEach } from '../grouped.ts';

/** A sentence for the operator about each course that a class uses and the site does not have. */
export async function missingCourses(): Promise<string[]> {
  const where = { course: { notIn: listCourses().map(({ id }) => id) } };
  const classes = await (await database()).class.findMany({ where, orderBy: { title: 'asc' } });
  return Array.from(
    groupedByEach(classes, ({ course }) => [course]),
    ([course, users]) => {
      const titles = new Intl.ListFormat('en').format(users.map(({ title }) => JSON.stringify(title)));
      return `The course "${course}" is missing, so its lessons do not open for ${titles}. Name its folder in WARREN_CONTENT.`;
    },
  );
}
